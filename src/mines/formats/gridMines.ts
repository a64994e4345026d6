import { range } from '../../lib/numbers';
import { numbersOf, type Board } from '../rules/board';
import { cellName, type Cell } from '../rules/field';
import type { Row } from './gridRows';
import type { Line } from './lines';
import { refusal } from './refusals';
import { areAlike, hasMineSign, hasSafeSign } from './symbols';

/** The board that the symbols in a grid's rows stand for. */
export function boardOfGrid(rows: readonly Row[]): Board {
  const size = { width: rows[0].cells.length, height: rows.length };
  const cells = rows.flatMap((row) => row.cells);
  const lineOf = (cell: Cell): Line => rows[Math.floor(cell / size.width)].line;
  const isMine = mineTest(cells.join(''));
  const all = range(cells.length);
  const mines = all.filter((cell) => isMine(cells[cell]));
  const safe = all.filter((cell) => !isMine(cells[cell]));
  const board = { ...size, mines, start: null };

  checkOneSign(mines, cells, lineOf, 'twoMineSymbols', safe.length === 0);
  const signed = safe.filter((cell) => hasSafeSign(cells[cell]));
  checkOneSign(signed, cells, lineOf, 'twoSafeSymbols', mines.length === 0);
  if (safe.some((cell) => Number(cells[cell]) > 0)) {
    // Among numbers, any other safe cell is one with no mine near.
    const numbers = numbersOf(board);
    const wrong = safe.find((cell) => (Number(cells[cell]) || 0) !== numbers[cell]);
    if (wrong !== undefined) {
      const symbol = cells[wrong];
      const at = { line: lineOf(wrong).number, cell: cellName(size, wrong), mines: numbers[wrong] };
      if (symbol === '') throw refusal('emptyForNumber', at);
      if (/\d/.test(symbol)) throw refusal('wrongNumber', { ...at, number: Number(symbol) });
      throw refusal('symbolForNumber', { ...at, symbol });
    }
  }
  return board;
}

/** No cell touches nine mines, so a 9 is always a mine. A 1 is one only where nothing else can be. */
function mineTest(symbols: string): (symbol: string) => boolean {
  const isOnes = !hasMineSign(symbols) && !/[2-9]/.test(symbols);
  return (symbol) => hasMineSign(symbol) || symbol === '9' || (isOnes && symbol === '1');
}

/**
 * Refuses two signs for one thing, since one of them may mean something else: `#` is a hidden cell
 * to some. If they are all that the grid has, even the commonest are in doubt, as in `..O.`.
 */
function checkOneSign(
  group: readonly Cell[],
  cells: readonly string[],
  lineOf: (cell: Cell) => Line,
  code: 'twoMineSymbols' | 'twoSafeSymbols',
  isWholeGrid: boolean,
): void {
  const first = cells[group[0]];
  const other = group.find(
    (cell) =>
      cells[cell].toLowerCase() !== first.toLowerCase() &&
      (isWholeGrid || !areAlike(first, cells[cell])),
  );
  if (other === undefined) return;
  throw refusal(code, {
    line: lineOf(group[0]).number,
    symbol: first,
    otherLine: lineOf(other).number,
    other: cells[other],
  });
}
