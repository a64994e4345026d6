import type { Contact } from '../../../platform/gestures/contact';
import { percentOf } from '../../coach/chance';
import { neighbours, type Cell, type Clue, type Field } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { isOpen } from './intents';
import type { Mark } from './marks';

/** All that a cell's picture and label depend on. It says no more than the player can see. */
export interface Look {
  readonly face: Face;
  readonly mark?: Mark;
  /** The chance of a mine, in per cent. */
  readonly odds?: number;
  /** A number whose mines are all marked, and which has nothing left to open. */
  readonly dimmed?: boolean;
  /** What a number still needs, where that is shown in its place. */
  readonly needs?: number;
  /** Which plot it lies in, counted from 0. */
  readonly plot?: number;
  /** Whether its plot shows by pattern alone. */
  readonly isUncoloured?: boolean;
  /** What else a screen reader is told of it. */
  readonly description?: string;
  /** Hidden, while a tap on it would plant a flag. */
  readonly awaitsFlag?: boolean;
  readonly pointer?: 'hovered' | 'pressed';
}

export type Looks = (cell: Cell) => Look;

interface Shown {
  readonly field: Field;
  readonly faces: readonly Face[];
  readonly marks: ReadonlyMap<Cell, Mark>;
  readonly odds?: ArrayLike<number>;
  readonly dimsFinished: boolean;
  readonly isFlagMode?: boolean;
  /** What a puzzle adds to a cell's look. */
  readonly dress?: (cell: Cell) => Partial<Look>;
}

export function looksOf(shown: Shown): Looks {
  const { field, faces, marks, odds, dimsFinished, isFlagMode, dress } = shown;
  return (cell) => {
    const face = faces[cell];
    return {
      face,
      mark: marks.get(cell),
      odds: odds && !isOpen(face) ? percentOf(odds[cell]) : undefined,
      dimmed:
        dimsFinished &&
        typeof face === 'number' &&
        face > 0 &&
        isFinished({ cells: neighbours(field, cell), mines: face }, faces),
      awaitsFlag: isFlagMode && face === 'hidden',
      ...dress?.(cell),
    };
  };
}

/** The mines that a clue needs besides those that are marked. */
export function needsOf({ cells, mines }: Clue, faces: readonly Face[]): number {
  return mines - cells.filter((cell) => isMarked(faces[cell])).length;
}

/** Whether a clue's mines are all marked, and it has nothing left to open. */
export function isFinished(clue: Clue, faces: readonly Face[]): boolean {
  const isSettled = (cell: Cell): boolean => isOpen(faces[cell]) || isMarked(faces[cell]);
  return clue.cells.every(isSettled) && needsOf(clue, faces) === 0;
}

const isMarked = (face: Face): boolean => face === 'flag' || face === 'blown';

/** Pushes in a hidden cell that is pressed, or those that a chord on a pressed number would open. */
export function underPointers(
  looks: Looks,
  field: Field,
  presses: readonly Contact<Cell>[],
  hovered: Cell | undefined,
): Looks {
  const pressed = presses.flatMap(({ target, button }) => {
    if (target === undefined) return [];
    const { face } = looks(target);
    if (typeof face === 'number') return neighbours(field, target);
    return button === 'both' ? [] : [target];
  });
  if (pressed.length === 0 && hovered === undefined) return looks;
  return (cell) => {
    const look = looks(cell);
    if (look.face === 'hidden' && pressed.includes(cell)) return { ...look, pointer: 'pressed' };
    return cell === hovered ? { ...look, pointer: 'hovered' } : look;
  };
}

export function isSameLook(one: Look, other: Look | undefined): boolean {
  return (
    one.face === other?.face &&
    one.mark === other.mark &&
    one.odds === other.odds &&
    !one.dimmed === !other.dimmed &&
    one.needs === other.needs &&
    one.plot === other.plot &&
    !one.isUncoloured === !other.isUncoloured &&
    one.description === other.description &&
    !one.awaitsFlag === !other.awaitsFlag &&
    one.pointer === other.pointer
  );
}
