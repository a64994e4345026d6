import { rowsOf, type Board } from '../rules/board';
import { boardOfGrid } from './gridMines';
import { rowsOfGrid } from './gridRows';
import { checkSize, checkWritable } from './limits';
import { checkSymbols, faultAt, isFilled, withText, type Line } from './lines';
import { FOREIGN, isAllCells, withShortCells } from './symbols';
import { firstRowOf } from './titles';

/** A board, and the line of the file on which it begins. */
export interface GridRead {
  readonly board: Board;
  readonly line: Line;
}

/** A grid ends its file, so no more lines than this need a close look. */
const MOST_LINES = 1000;
/** More than the widest row takes, even in a chat's names for emoji. */
const MOST_SYMBOLS = 3000;
/** A spreadsheet's error, such as #REF!, is named whole, because its # could be a mine. */
const NO_CELL = new RegExp(`#(?:REF|N/A|VALUE|NAME|NUM|DIV/0)[!?]?|${FOREIGN.source}`, 'iu');

/** Finds the rows first, and then what their symbols mean. Gives nothing if there are no rows. */
export function readTextGrid(written: readonly Line[]): GridRead | undefined {
  const lines = withShortCells(endOf(written).map(clipped));
  const first = firstRowOf(lines);
  if (!first) return undefined;
  const titleAt = lines.findLastIndex((line) => line.number < first.number && isFilled(line));
  const body = lines.slice(titleAt + 1);
  checkCells(body.filter(isFilled));
  const rows = rowsOfGrid(body, lines[titleAt]);
  return { board: boardOfGrid(rows), line: rows[0].line };
}

export function writeTextGrid(board: Board): string {
  checkWritable(board);
  return `${rowsOf(board).join('\n')}\n`;
}

function endOf(lines: readonly Line[]): readonly Line[] {
  const filled = lines.filter(isFilled);
  if (filled.length <= MOST_LINES) return lines;
  const rows = filled.slice(filled.findLastIndex((line) => !isAllCells(line)) + 1);
  if (rows.length > MOST_LINES) {
    checkSize({ width: [...rows[0].symbols].length, height: rows.length }, rows[0]);
  }
  return lines.slice(lines.indexOf(filled.at(-MOST_LINES)!));
}

function clipped(line: Line): Line {
  if (line.symbols.length <= MOST_SYMBOLS || isAllCells(line)) return line;
  return withText(line, line.text.slice(0, MOST_SYMBOLS));
}

function checkCells(rows: readonly Line[]): void {
  const at = rows.findIndex((row) => !isAllCells(row));
  if (at < 0) return;
  const below = rows.slice(at + 1, at + 3);
  const isTitle = /^\W*\p{L}{3}/u.test(rows[at].text);
  if (at > 1 && isTitle && below.length === 2 && below.every(isAllCells)) {
    throw faultAt(rows[at], 'maybeSecondBoard');
  }
  checkSymbols(rows[at], NO_CELL, 'notGridCell');
}
