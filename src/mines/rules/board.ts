import { range } from '../../lib/numbers';
import { cellAt, cellCount, neighbours, type Cell, type Size } from './grid';

export interface Board extends Size {
  /** In reading order. */
  readonly mines: readonly Cell[];
  /** The safe cell that is dug for the player. Without one, the field begins blank. */
  readonly start: Cell | null;
}

/** What a board is to be made from. */
export interface BoardShape extends Size {
  readonly mineCount: number;
}

/** Stands among a board's numbers where there is a mine. */
export const MINE = 9;

/** Each cell's count of neighbouring mines, or `MINE`. */
export function numbersOf(board: Board): Uint8Array {
  const numbers = new Uint8Array(cellCount(board));
  for (const mine of board.mines) {
    for (const cell of neighbours(board, mine)) numbers[cell]++;
  }
  for (const mine of board.mines) numbers[mine] = MINE;
  return numbers;
}

/** A string a row: `*` for a mine and `.` for a safe cell. */
export function rowsOf(board: Board): string[] {
  const symbols = new Array<string>(cellCount(board)).fill('.');
  for (const mine of board.mines) symbols[mine] = '*';
  const text = symbols.join('');
  return range(board.height).map((y) => text.slice(y * board.width, (y + 1) * board.width));
}

/** The reverse of `rowsOf`, for rows that are known to be well formed. */
export function boardFromRows(
  rows: readonly string[],
  start: readonly [x: number, y: number] | null = null,
): Board {
  const size = { width: rows[0].length, height: rows.length };
  const text = rows.join('');
  const mines = range(text.length).filter((cell) => text[cell] === '*');
  return { ...size, mines, start: start && cellAt(size, ...start) };
}
