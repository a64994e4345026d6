import type { Gesture } from '../../../platform/gestures/contact';
import type { Action, Intent } from '../../rules/move';
import type { Face } from '../../rules/visible';

/** What a tap does to a hidden cell. */
export type Tool = 'dig' | 'flag' | 'question';

/** An intent from the board. A hold's was felt as the hold ripened, and must not vibrate again. */
export interface BoardIntent extends Intent {
  readonly wasFelt?: boolean;
}

/** What a press on a cell with this face asks for, if anything. */
export function actionOf(
  press: Exclude<Gesture<unknown>, { type: 'drag' }>,
  face: Face,
  tool: Tool,
  questionMarks: boolean,
): Action | undefined {
  if (press.type === 'hold') {
    if (typeof face === 'number') return undefined;
    // A dig cannot be taken back, so it asks more of a hold than a flag does.
    return tool === 'dig' ? 'flag' : press.isClean ? 'dig' : undefined;
  }
  const { button } = press;
  if (typeof face === 'number') return face > 0 && button !== 'right' ? 'chord' : undefined;
  if (button === 'both') return undefined;
  if (button !== 'right') return tool;
  // The cycle is flag, question, nothing. A question on a flag replaces it.
  return face === 'question' || (questionMarks && face === 'flag') ? 'question' : 'flag';
}

/** What a cell shows while a hold is on it. Its flag is only a move once the hold has ended. */
export function faceUnderHold(face: Face, tool: Tool): Face {
  if (tool !== 'dig') return face;
  if (face === 'flag') return 'hidden';
  return face === 'hidden' || face === 'question' ? 'flag' : face;
}
