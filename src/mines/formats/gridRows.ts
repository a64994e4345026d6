import { checkSize } from './limits';
import { faultAt, isAllApart, isFilled, isPartlyApart, UNDECODED, type Line } from './lines';
import { refusal } from './refusals';
import { FOREIGN, hasSafeSign, isOnlyMines, isPlain } from './symbols';

/** A row of a grid. Each cell is one symbol, or '' if it was left empty. */
export interface Row {
  readonly line: Line;
  readonly cells: readonly string[];
}

/** A tab comes last, because it also indents. */
const DELIMITERS = [',', ';', '|', '\t'];

/** What stands between the cells of a sheet. Unlike a space, it shows where a cell is empty. */
export function delimiterOf(lines: readonly Line[]): string | undefined {
  return DELIMITERS.find((delimiter) => lines.some(({ text }) => text.includes(delimiter)));
}

/** The cells between delimiters, unless one of them has several symbols. '' parts every character. */
export function cellsBetween({ text }: Line, delimiter: string): string[] | undefined {
  const cells = (delimiter ? text.split(delimiter) : [...text]).map((cell) => cell.trim());
  return cells.every((cell) => cell.length < 2 || [...cell].length === 1) ? cells : undefined;
}

/**
 * The rows of a grid, all of one width. `lines` has the empty lines above and below them too, and
 * `title` is what stands above those.
 */
export function rowsOfGrid(lines: readonly Line[], title?: Line): Row[] {
  const filled = lines.filter(isFilled);
  checkSize({ width: [...filled[0].symbols].length, height: filled.length }, filled[0]);
  checkDecoded(filled);
  const rows = rowsWithEmptyCells(lines, title) ?? filled.map(rowOfSymbols);
  const [first] = rows;
  checkSize({ width: first.cells.length, height: rows.length }, first.line);
  checkUnbroken(rows.map(({ line }) => line));
  for (const { line, cells } of rows) {
    if (cells.length !== first.cells.length) {
      const firstRow = { otherLine: first.line.number, width: first.cells.length };
      throw refusal('unevenRow', { line: line.number, cells: cells.length, ...firstRow });
    }
  }
  return rows;
}

function rowOfSymbols(line: Line): Row {
  if (isPartlyApart(line)) throw faultAt(line, 'partlySeparated');
  return { line, cells: [...line.symbols] };
}

/** The rows, if gaps are cells. Nothing, if gaps only stand between cells or around them. */
function rowsWithEmptyCells(lines: readonly Line[], title?: Line): Row[] | undefined {
  const filled = lines.filter(isFilled);
  const symbols = filled.map((line) => line.symbols).join('');
  const delimiter = delimiterOf(filled);
  if (!delimiter) return hasSafeSign(symbols) ? undefined : rowsWithSpaces(lines, symbols);

  const rows = split(lines, delimiter);
  if (!rows?.some(({ cells }) => cells.includes(''))) return undefined;
  // Where safe cells are written out, a row or column with nothing in it is only padding.
  if (hasSafeSign(symbols) && !hasInnerGap(rows)) return undefined;

  checkEdges(rows, delimiter, hasSafeSign(symbols), title);
  return rows;
}

/** Refuses an empty row or column at the edge of a sheet, where it may be no part of the board. */
function checkEdges(
  rows: readonly Row[],
  delimiter: string,
  writesSafe: boolean,
  title?: Line,
): void {
  const [top, bottom] = [rows[0].line, rows.at(-1)!.line];
  const [isLeftEmpty, isRightEmpty] = [0, -1].map((x) => rows.every(({ cells }) => !cells.at(x)));
  const mayBeFrame = delimiter === '|' && isLeftEmpty;
  const mayBeLineEnd = rows.every(({ cells }) => !cells.slice(0, -1).includes(''));
  if (writesSafe ? isLeftEmpty || isRightEmpty : isRightEmpty && (mayBeFrame || mayBeLineEnd)) {
    throw faultAt(top, 'marginOrColumn');
  }
  // A title that is itself a row of the sheet often has an empty row to set it off.
  const mayBeSpacer = title?.text.includes(delimiter) && !/^sep=/i.test(title.text);
  if (!isFilled(top) && (writesSafe || mayBeSpacer)) throw faultAt(top, 'marginOrRow');
  if (!isFilled(bottom) && writesSafe) throw faultAt(bottom, 'marginOrRow');
}

/** With no symbol for a safe cell, or for a cell with no mine near, a space may be that symbol. */
function rowsWithSpaces(lines: readonly Line[], symbols: string): Row[] | undefined {
  const spaced = lines.find(({ text }) => /\s/.test(text));
  if (!spaced) return undefined;
  if (!isOnlyMines(symbols)) {
    if (lines.every((line) => isAllApart(line) && !/\s\s/.test(line.text))) return undefined;
    const rows = split(lines, '')!;
    if (lines.some(({ text }) => /\S\S/u.test(text)) && hasInnerGap(rows)) return rows;
  }
  throw faultAt(spaced, 'spaceOrCell');
}

function split(lines: readonly Line[], delimiter: string): Row[] | undefined {
  const parted = lines.filter((line) => isFilled(line) || line.text.includes(delimiter));
  const rows = parted.map((line) => ({ line, cells: cellsBetween(line, delimiter) }));
  return rows.every((row): row is typeof row & Row => row.cells !== undefined) ? rows : undefined;
}

/** Whether some cell is empty though its row and its column are not. */
function hasInnerGap(allRows: readonly Row[]): boolean {
  const rows = allRows.filter(({ line }) => isFilled(line));
  const isUsed: boolean[] = [];
  for (const { cells } of rows) cells.forEach((cell, x) => (isUsed[x] ||= cell !== ''));
  return rows.some(({ cells }) => cells.some((cell, x) => cell === '' && isUsed[x]));
}

/** A gap wider than the others parts two boards. Beside a single row, it is only a stray line. */
function checkUnbroken(lines: readonly Line[]): void {
  const gaps = lines.slice(1).map(({ number }, above) => number - lines[above].number);
  const usual = Math.min(...gaps);
  const at = gaps.findIndex((gap, above) => gap > usual && above > 0 && above < gaps.length - 1);
  if (at >= 0) throw faultAt(lines[at + 1], 'maybeSecondBoard');
  const [first] = lines;
  if (gaps[0] > usual && first.text.length < 4 && !isPlain(first.symbols)) {
    throw faultAt(first, 'titleOrRow');
  }
}

/** What could not be decoded is passed over as a quote or a space, unless it may be a cell. */
function checkDecoded(lines: readonly Line[]): void {
  const garbled = lines.find(({ source }) => source.includes(UNDECODED));
  if (!garbled) return;
  const differ = (of: (line: Line) => unknown): boolean => new Set(lines.map(of)).size > 1;
  const countIn = ({ source }: Line): number => source.split(UNDECODED).length - 1;
  const placesIn = (source: string): string =>
    source
      .split(UNDECODED)
      .map((part) => [...part].filter((symbol) => !FOREIGN.test(symbol)).length)
      .join();
  const fillsGaps =
    !differ((line) => line.symbols.length + countIn(line)) &&
    differ(({ source }) => placesIn(source));
  if (fillsGaps || differ(({ symbols }) => symbols.length)) {
    throw faultAt(garbled, 'undecodedCell');
  }
}
