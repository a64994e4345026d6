import { windowSize } from '../../../platform/screen';
import type { Field } from '../../rules/field';
import { lockDirection } from '../settings';

/** What the status bar and the controls take from the window, in pixels. */
const BARS = { portrait: 136, landscape: 176 };

/**
 * Whether turning the board gives larger cells. It goes by the window and not by the room that is
 * left, so that opening a sheet never turns the board or renames its cells.
 */
export function isTurned(board: Field): boolean {
  const { width, height } = windowSize.value;
  const isWide = width > height ? width - BARS.landscape > height : width > height - BARS.portrait;
  const canTurn = board.width !== board.height && board.grid !== 'hex';
  return !lockDirection.value && canTurn && isWide !== board.width > board.height;
}
