import type { Gesture } from '../../../platform/gestures/contact';
import { neighbours, type Cell, type Field } from '../../rules/field';
import type { Action, Intent } from '../../rules/move';
import type { Face } from '../../rules/visible';

/** What a tap does to a hidden cell. */
export type Tool = 'dig' | 'flag' | 'question';

/** A key that was pressed with the cursor on a cell. */
export interface KeyPress {
  readonly type: 'key';
  readonly target: Cell;
  readonly action: Tool | 'chord';
}

export type BoardInput = Exclude<Gesture<Cell>, { type: 'drag' }> | KeyPress;

/** What the player sees and has chosen. */
export interface InputContext {
  readonly field: Field;
  readonly faces: readonly Face[];
  readonly tool: Tool;
  readonly questionMarks: boolean;
  /** Whether a chord flags the neighbours of a number that needs them all. */
  readonly flagByChord: boolean;
}

/** An intent from the board. A hold's was felt as the hold ripened, and must not vibrate again. */
export interface BoardIntent extends Intent {
  readonly wasFelt?: boolean;
}

export function isOpen(face: Face): boolean {
  return typeof face === 'number' || face === 'blank';
}

/** What a finger, a mouse or a key asks for, if anything. */
export function intentOf(input: BoardInput, context: InputContext): BoardIntent | undefined {
  const { target: cell } = input;
  const face = context.faces[cell];
  if (face === 'hole') return undefined;
  let action = askedBy(input, face, context);
  // A question mark can still be taken off once they are switched off.
  if (action === 'question' && !context.questionMarks && face !== 'question') return undefined;
  if (action === 'chord' && context.flagByChord && lacksOnlyFlags(cell, context)) {
    action = 'flagAround';
  }
  return action && { action, cell, wasFelt: input.type === 'hold' };
}

function askedBy(input: BoardInput, face: Face, context: InputContext): Action | undefined {
  const { tool, questionMarks } = context;
  if (input.type === 'key') return input.action === 'dig' && isOpen(face) ? 'chord' : input.action;
  if (input.type === 'hold') {
    if (isOpen(face)) return undefined;
    // A dig cannot be taken back, so it asks more of a hold than a flag does.
    return tool === 'dig' ? 'flag' : input.isClean ? 'dig' : undefined;
  }
  const { button } = input;
  if (face === 0 || face === 'blank') return undefined;
  if (isOpen(face)) return button === 'right' ? undefined : 'chord';
  if (button === 'both') return undefined;
  if (button !== 'right') return tool;
  // The cycle is flag, question, nothing. A question on a flag replaces it.
  return face === 'question' || (questionMarks && face === 'flag') ? 'question' : 'flag';
}

/** Whether a number needs every closed neighbour, and some of them have no flag yet. */
function lacksOnlyFlags(cell: Cell, { field, faces }: InputContext): boolean {
  const closed = neighbours(field, cell).filter((next) => !isOpen(faces[next]));
  const isUnflagged = (next: Cell): boolean => faces[next] !== 'flag' && faces[next] !== 'blown';
  return closed.length === faces[cell] && closed.some(isUnflagged);
}

/** What an input asks of the pencil. The keys for a flag and a question keep their meaning. */
export function ghostAskedBy(input: BoardInput): 'next' | 'tick' | undefined {
  if (input.type === 'key') return /flag|question/.test(input.action) ? undefined : 'next';
  return input.type === 'hold' || input.button === 'right' ? 'tick' : 'next';
}

/** What a cell shows while a hold is on it. Its flag is only a move once the hold has ended. */
export function faceUnderHold(face: Face, tool: Tool): Face {
  if (tool !== 'dig') return face;
  if (face === 'flag') return 'hidden';
  return face === 'hidden' || face === 'question' ? 'flag' : face;
}
