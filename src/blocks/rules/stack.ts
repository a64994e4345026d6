import { cellsOf, shifted, type Piece, type Point } from './pieces';

export const WIDTH = 10;
export const HEIGHT = 20;

/**
 * The locked cells, as rows from the floor up: a piece's letter for each, and `.` for a gap. It
 * holds no empty row, so it is as long as the stack is high and the room above has no limit.
 */
export type Stack = readonly string[];

const GAP = '.';
const EMPTY_ROW = GAP.repeat(WIDTH);

/** Turns a field row into an index of the stack, and back. */
export function flipRow(row: number): number {
  return HEIGHT - 1 - row;
}

/** The walls and the floor count as filled. */
export function isFilled(stack: Stack, [x, y]: Point): boolean {
  return y >= HEIGHT || (stack[flipRow(y)] ?? EMPTY_ROW)[x] !== GAP;
}

export function fits(stack: Stack, piece: Piece): boolean {
  return !cellsOf(piece).some((cell) => isFilled(stack, cell));
}

/** How many rows the piece can fall, up to `limit`. */
export function roomBelow(stack: Stack, piece: Piece, limit = Infinity): number {
  let rows = 0;
  while (rows < limit && fits(stack, shifted(piece, 0, rows + 1))) rows++;
  return rows;
}

/** Adds a piece at rest, and takes out the rows that it fills. `cleared` gives them as field rows. */
export function settle(stack: Stack, piece: Piece): { stack: Stack; cleared: number[] } {
  const rows = [...stack];
  for (const [x, y] of cellsOf(piece)) {
    const row = rows[flipRow(y)] ?? EMPTY_ROW;
    rows[flipRow(y)] = row.slice(0, x) + piece.kind + row.slice(x + 1);
  }
  return {
    stack: rows.filter((row) => row.includes(GAP)),
    cleared: rows.flatMap((row, index) => (row.includes(GAP) ? [] : [flipRow(index)])),
  };
}
