import type { Point } from '../../../platform/gestures/contact';
import { windowSize } from '../../../platform/screen';
import { cellAt, coordinates, type Cell, type Size } from '../../rules/field';
import { lockDirection } from '../settings';

/** A board as it is shown. When it is turned, its rows are shown as columns. */
export interface Shown extends Size {
  readonly turned: boolean;
}

/** What the status bar and the controls take from the window, in pixels. */
const BARS = { portrait: 136, landscape: 176 };

/**
 * Whether turning the board gives larger cells. It goes by the window and not by the room that is
 * left, so that opening a sheet never turns the board or renames its cells.
 */
export function isTurned(board: Size): boolean {
  const { width, height } = windowSize.value;
  const isWide = width > height ? width - BARS.landscape > height : width > height - BARS.portrait;
  const isSquare = board.width === board.height;
  return !lockDirection.value && !isSquare && isWide !== board.width > board.height;
}

export function shownAs({ width, height }: Size, turned: boolean): Shown {
  return turned ? { width: height, height: width, turned } : { width, height, turned };
}

/** The cell that is shown in column `x` of row `y`. */
export function cellShownAt(shown: Shown, { x, y }: Point): Cell {
  return shown.turned ? x * shown.height + y : cellAt(shown, x, y);
}

/** The column and row in which a cell is shown. */
export function spotOf(shown: Shown, cell: Cell): Point {
  const [x, y] = coordinates(shownAs(shown, shown.turned), cell);
  return shown.turned ? { x: y, y: x } : { x, y };
}
