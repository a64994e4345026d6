// Links outlive versions of the app, so nothing here may ever change: see docs/formats.md.
import { range } from '../../lib/numbers';
import type { Board } from '../rules/board';
import { cellCount, cellsOf, isHole, type Cell, type Field } from '../rules/field';
import { cellsInLine, shapeOfTotal } from '../rules/totals';
import { checkEnding, checksumOf, codeIn, fromDigits, toDigits, VERSION } from './codeDigits';
import { fitsPuzzleCode, PUZZLE_LIMITS } from './puzzleLimits';
import { refusal } from './refusals';

const LENGTH_DIGITS = 2;
/** What a cell is. Of a safe cell, `OPEN` and `BLANK` add up. */
const [OPEN, BLANK, MINE, STATES] = [1, 2, 4, 5];

/** Totals come back as rows, columns and then plots. */
export function encodePuzzle(board: Board): string {
  if (!fitsPuzzleCode(board)) throw refusal('puzzleUnwritable');
  const { width, height, grid, mines, open = [], blanks = [], totals = [] } = board;
  const shapes = totals.map((cells) => shapeOfTotal(board, cells));
  const plots = totals.filter((_, index) => shapes[index].kind === 'plot');

  // The puzzle is one number of mixed radix, whose lowest place comes first.
  let value = 0n;
  let place = 1n;
  const put = (digit: number | boolean, radix: number): void => {
    value += BigInt(digit) * place;
    place *= BigInt(radix);
  };
  put(width - 1, PUZZLE_LIMITS.width);
  put(height - 1, PUZZLE_LIMITS.height);
  put(grid === 'hex', 2);
  put(plots.length, PUZZLE_LIMITS.plots + 1);
  for (const cell of range(cellCount(board))) put(isHole(board, cell), 2);
  for (const cell of cellsOf(board)) {
    const safeState = (open.includes(cell) ? OPEN : 0) + (blanks.includes(cell) ? BLANK : 0);
    put(mines.includes(cell) ? MINE : safeState, STATES);
    put(plots.findIndex((plot) => plot.includes(cell)) + 1, plots.length + 1);
  }
  for (const { kind, line } of linesOf(board)) {
    const hasTotal = shapes.some((shape) => shape.kind === kind && shape.line === line);
    put(hasTotal, 2);
  }

  const digits = toDigits(value, 1);
  const body = VERSION + toDigits(BigInt(digits.length), LENGTH_DIGITS) + digits;
  return body + checksumOf(body);
}

export function decodePuzzle(text: string): Board {
  const code = codeIn(text);
  const valueAt = VERSION.length + LENGTH_DIGITS;
  const checksumAt = valueAt + Number(fromDigits(code.slice(VERSION.length, valueAt)));
  checkEnding(code, checksumAt);
  const board = puzzleFrom(fromDigits(code.slice(valueAt, checksumAt)));
  // A puzzle has just one code, so this finds spare digits and anything else that was never written.
  if (!fitsPuzzleCode(board) || encodePuzzle(board) !== code) throw refusal('codeDamaged');
  return board;
}

function puzzleFrom(value: bigint): Board {
  let rest = value;
  const take = (radix: number): number => {
    const digit = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return digit;
  };
  const width = take(PUZZLE_LIMITS.width) + 1;
  const height = take(PUZZLE_LIMITS.height) + 1;
  const isHex = take(2) === 1;
  const plotCount = take(PUZZLE_LIMITS.plots + 1);
  const holes = range(width * height).filter(() => take(2) === 1);
  const field: Field = {
    width,
    height,
    ...(isHex && { grid: 'hex' }),
    ...(holes.length > 0 && { holes }),
  };
  const cells = cellsOf(field).map((cell) => ({
    cell,
    state: take(STATES),
    plot: take(plotCount + 1),
  }));
  const cellsWith = (flag: number): Cell[] =>
    cells.filter(({ state }) => state & flag).map(({ cell }) => cell);
  const lines = linesOf(field)
    .filter(() => take(2) === 1)
    .map(({ kind, line }) => cellsInLine(field, kind, line));
  const plots = range(plotCount).map((index) =>
    cells.filter(({ plot }) => plot === index + 1).map(({ cell }) => cell),
  );
  const [open, blanks, totals] = [cellsWith(OPEN), cellsWith(BLANK), [...lines, ...plots]];
  return {
    ...field,
    mines: cellsWith(MINE),
    start: null,
    ...(open.length > 0 && { open }),
    ...(blanks.length > 0 && { blanks }),
    ...(totals.length > 0 && { totals }),
  };
}

function linesOf({ width, height }: Field): { kind: 'row' | 'column'; line: number }[] {
  return [
    ...range(height).map((line) => ({ kind: 'row' as const, line })),
    ...range(width).map((line) => ({ kind: 'column' as const, line })),
  ];
}
