import type { Gesture } from '../../../platform/gestures';
import type { Action } from '../../rules/move';
import type { Face } from '../../rules/sight';

/** What a tap does to a hidden cell. */
export type Tool = 'dig' | 'flag' | 'question';

type Press = Pick<Exclude<Gesture<unknown>, { type: 'drag' }>, 'type' | 'button'>;

/** What a press on a cell with this face asks for, if anything. */
export function actionOf(
  { type, button }: Press,
  face: Face,
  tool: Tool,
  questionMarks: boolean,
): Action | undefined {
  if (typeof face === 'number') return face > 0 && button !== 'right' ? 'chord' : undefined;
  if (button === 'both') return undefined;
  if (button === 'right') {
    // The cycle is flag, question, nothing. A question on a flag replaces it.
    return face === 'question' || (questionMarks && face === 'flag') ? 'question' : 'flag';
  }
  if (type === 'hold') return tool === 'dig' ? 'flag' : 'dig';
  return tool;
}
