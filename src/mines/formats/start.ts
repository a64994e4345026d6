import type { Board } from '../rules/board';
import { cellAt } from '../rules/field';
import { faultAt, type Line } from './lines';

/** A board with the start that `line` gives it, which must be one of its safe cells. */
export function withStart(board: Board, x: number, y: number, line: Line): Board {
  if (!(x >= 0 && x < board.width && y >= 0 && y < board.height)) {
    throw faultAt(line, `the start, ${x},${y}, is outside the board`);
  }
  const start = cellAt(board, x, y);
  if (board.mines.includes(start)) throw faultAt(line, `the start, ${x},${y}, is on a mine`);
  return { ...board, start };
}
