import { range } from '../../lib/numbers';
import { cellAt, cellCount, neighbours, type Cell, type Clue, type Field } from './field';

export interface Board extends Field {
  /** In reading order. */
  readonly mines: readonly Cell[];
  /** The safe cell that is dug for the player. */
  readonly start: Cell | null;
  /** More safe cells that are dug for the player. A puzzle has these, and no start. */
  readonly open?: readonly Cell[];
  /** Safe cells that show no number when they are open, and start no flood. */
  readonly blanks?: readonly Cell[];
  /** Sets of cells, such as rows and plots, whose count of mines is in sight from the start. */
  readonly totals?: readonly (readonly Cell[])[];
}

/** What a board is to be made from. */
export interface BoardShape extends Field {
  readonly mineCount: number;
}

/** Stands among a board's numbers where there is a mine. */
export const MINE = 9;
/** Stands among them for a blank cell or a hole. */
export const NO_NUMBER = 10;

/** Each cell's count of neighbouring mines, or `MINE`, or `NO_NUMBER`. */
export function numbersOf(board: Board): Uint8Array {
  const numbers = new Uint8Array(cellCount(board));
  for (const mine of board.mines) {
    for (const cell of neighbours(board, mine)) numbers[cell]++;
  }
  for (const cell of board.blanks ?? []) numbers[cell] = NO_NUMBER;
  for (const hole of board.holes ?? []) numbers[hole] = NO_NUMBER;
  for (const mine of board.mines) numbers[mine] = MINE;
  return numbers;
}

/** The cells that are dug before the first move. With none, every cell begins hidden. */
export function givenCells({ start, open = [] }: Board): readonly Cell[] {
  return start === null ? open : [start, ...open];
}

/** A board's totals, as the player is shown them. */
export function totalsOf({ totals = [], mines }: Board): Clue[] {
  const mined = new Set(mines);
  return totals.map((cells) => ({
    cells,
    mines: cells.filter((cell) => mined.has(cell)).length,
  }));
}

/** A string a row: `*` for a mine, `.` for a safe cell and `#` for a hole. */
export function rowsOf(board: Board): string[] {
  const symbols = new Array<string>(cellCount(board)).fill('.');
  for (const mine of board.mines) symbols[mine] = '*';
  for (const hole of board.holes ?? []) symbols[hole] = '#';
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
  const cellsWith = (symbol: string): Cell[] =>
    range(text.length).filter((cell) => text[cell] === symbol);
  return {
    ...size,
    ...(text.includes('#') && { holes: cellsWith('#') }),
    mines: cellsWith('*'),
    start: start && cellAt(size, ...start),
  };
}
