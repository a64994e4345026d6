import type { Board } from '../rules/board';
import { cellAt } from '../rules/field';
import type { Line } from './lines';
import { refusal } from './refusals';

/** A board with the start that `line` gives it, which must be one of its safe cells. */
export function withStart(board: Board, x: number, y: number, line: Line): Board {
  if (!(x >= 0 && x < board.width && y >= 0 && y < board.height)) {
    throw refusal('startOutside', { line: line.number, x, y });
  }
  const start = cellAt(board, x, y);
  if (board.mines.includes(start)) throw refusal('startOnMine', { line: line.number, x, y });
  return { ...board, start };
}
