import { counted } from '../../lib/format';
import { boardFromRows, rowsOf, type Board } from '../rules/board';
import { checkSize } from './limits';
import { checkSymbols, faultAt, fieldsOf, type Line } from './lines';

const FOREIGN = /[^*x.0o]/iu;

export function isGridRow({ symbols }: Line): boolean {
  return !FOREIGN.test(symbols);
}

/** Whether a line is a row, perhaps with a slip in it, and not a title to be passed over. */
export function resemblesRow(line: Line, soundRow?: string): boolean {
  if (isGridRow(line)) return true;
  const width = soundRow?.length;
  const fields = fieldsOf(line);
  // In a spreadsheet's row, a whole word such as #REF! is still only one cell.
  const inFields = fields.map((field) => (field.length > 1 ? '?' : field)).join('');
  const symbols = fields.length > 2 || fields.length === width ? inFields : line.symbols;
  // Above a grid that has no use for the letter o, the o's of "Foo" are not cells.
  const others = /^[^o]+$/i.test(soundRow ?? '') ? /[^*x.0]/gi : /[^*x.0o]/gi;
  const cells = symbols.replace(others, '').length;
  const isMostlyCells = cells * 2 >= symbols.length;
  if (symbols.length === width) return isMostlyCells || /^[\d*x.o]+$/i.test(symbols);
  // "2000" and "*** Easy ***" are titles, however many of their characters could be cells.
  return isMostlyCells && !/^\d+$|[a-np-wyz]{2}/i.test(symbols);
}

export function readTextGrid(lines: readonly Line[]): Board {
  const soundRow = lines.find(isGridRow)?.symbols;
  const rows = lines.slice(lines.findIndex((line) => resemblesRow(line, soundRow)));
  rows.forEach(checkCells);
  const [first] = rows;
  const width = first.symbols.length;
  checkSize({ width, height: rows.length }, first);
  for (const row of rows) {
    if (row.symbols.length !== width) {
      const cells = counted(row.symbols.length, 'cell');
      throw faultAt(row, `this row has ${cells}, but the one on line ${first.number} has ${width}`);
    }
  }

  const board = boardFromRows(rows.map((row) => row.symbols.replace(/x/gi, '*')));
  // Blanks that stand for safe cells would vanish, and leave a smaller board of nothing but mines.
  const uneven = rows.find((row) => spacingOf(row) !== spacingOf(first));
  if (uneven && board.mines.length === width * rows.length) {
    throw faultAt(uneven, 'a blank is not a cell, so write each safe cell as a dot');
  }
  return board;
}

export function writeTextGrid(board: Board): string {
  return `${rowsOf(board).join('\n')}\n`;
}

function checkCells(row: Line): void {
  checkSymbols(row, FOREIGN, 'a mine (* or x) or a safe cell (., 0 or o)');
  // "0.0 x" could be two cells or four, and "..* *.." one row or two.
  const fields = fieldsOf(row);
  if (fields.length > 1 && fields.length < row.symbols.length) {
    throw faultAt(row, 'only some of these cells are set apart, so separate them all or none');
  }
}

function spacingOf({ text }: Line): string {
  return text.trimEnd().replace(/x/gi, '*');
}
