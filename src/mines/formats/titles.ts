import { isRealDate } from '../../lib/dates';
import { MAX_SIDE } from '../rules/field';
import { cellsBetween, delimiterOf } from './gridRows';
import {
  faultAt,
  partsOf,
  isAllApart,
  isFilled,
  isPartlyApart,
  UNDECODED,
  type Line,
} from './lines';
import { hasMineSign, hasSafeSign, isAllCells, isPlain } from './symbols';

/** What the last rows of a grid show of it. No title stands there, so the rest is judged by them. */
interface Sample {
  readonly symbols: string;
  readonly isAsWide: (line: Line) => boolean;
  /** Each symbol that is in use, in lower case. */
  readonly used: string;
}

/** The first row of the grid that some lines hold under their titles, if they hold one. */
export function firstRowOf(allLines: readonly Line[]): Line | undefined {
  const lines = allLines.filter(isFilled);
  const sample = sampleOf(lines);
  const isOtherGrid = (at: number): boolean => !sample.isAsWide(lines[at]) && beginsGrid(lines, at);
  const isRow = (at: number): boolean =>
    at < lines.length && (resemblesRow(lines[at], sample) || isOtherGrid(at));
  const first = lines.findIndex(
    (line, at) =>
      isOtherGrid(at) ||
      (isRow(at) && !setsTitleOff(line, lines[at - 1], isRow(at + 1) && lines[at + 1], sample)),
  );
  if (first < 0) return undefined;

  const rows = lines.slice(first, first + 2 * MAX_SIDE);
  // Under words, a lone line such as "1" or "---" is more of the same.
  const isLone = rows.length === 1 && !isPlain(rows[0].symbols) && !delimiterOf(rows);
  const isWord = /^\p{L}+$/u.test(rows[0].symbols);
  if (isLone && (allLines.length > 1 || isWord || isNumber(rows[0].symbols))) return undefined;
  // So is a line of stars in the middle of a letter.
  const isGrid =
    rows.filter((row) => isAllCells(row) || resemblesRow(row, sample)).length * 2 >= rows.length ||
    (rows.slice(0, 2).every(isAllCells) && rows[0].symbols.length === rows[1].symbols.length);
  return isGrid ? rows[0] : undefined;
}

function sampleOf(lines: readonly Line[]): Sample {
  const end = lines.findLastIndex(isAllCells) + 1;
  if (end === 0) return { symbols: '', isAsWide: () => false, used: '-_#' };
  const last = lines[end - 1];
  const tail = lines.slice(Math.max(0, end - MAX_SIDE), end);
  const delimiter = delimiterOf(tail.filter(isAllCells));
  const width = [...last.symbols].length;
  const columns = delimiter && cellsBetween(last, delimiter)?.length;
  const isAsWide = (line: Line): boolean =>
    [...line.symbols].length === width ||
    (Boolean(columns) && cellsBetween(line, delimiter!)?.length === columns);

  const rows = tail.slice(tail.findLastIndex((line) => !isAllCells(line) || !isAsWide(line)) + 1);
  // The first of them may be a date or an underline, which says nothing about the cells.
  const mayBeTitle = isRuledLine(rows[0]) || isPartlyApart(rows[0]) || isRealDate(rows[0].symbols);
  const sure = rows.length > 1 && mayBeTitle ? rows.slice(1) : rows;
  const symbols = sure.map((row) => row.symbols.toLowerCase()).join('');
  return { symbols: last.symbols, isAsWide, used: [...new Set(symbols)].join('') };
}

/** Whether a line is a row, perhaps with a slip or in other symbols, and not a title. */
function resemblesRow(line: Line, sample: Sample): boolean {
  const { used } = sample;
  const isAsWide = sample.isAsWide(line);
  if (line.source.includes(UNDECODED) && !isAsWide && isMostlyUndecoded(line, sample)) return false;
  const symbols = [...line.symbols.toLowerCase()];
  if (isPlain(line.symbols) || symbols.every((symbol) => used.includes(symbol))) return true;
  if (isAsWide ? isInFewSymbols(line) : isUnevenNumberedRow(line, sample)) return true;

  const parts = partsOf(line).map((part) => part.toLowerCase());
  // In a spreadsheet's row, a whole word such as #REF! is still only one cell.
  const isInParts = parts.length > 2 || parts.length === sample.symbols.length;
  const cells = isInParts ? parts.map((part) => ([...part].length > 1 ? '?' : part)) : symbols;
  // Above a grid that has no use for the letter o, the o's of "Foo" are not cells.
  const signs = used.includes('o') || !sample.symbols ? '*x.0o' : '*x.0';
  const isMostly = (isCell: (cell: string) => boolean): boolean =>
    cells.filter(isCell).length * 2 >= cells.length;

  if (isAsWide || cells.length === [...sample.symbols].length) {
    const hasNumbers = /[1-9]/.test(sample.used);
    return (
      /^[\d*x.o]+$/.test(cells.join('')) ||
      isMostly((cell) => signs.includes(cell) || used.includes(cell) || (hasNumbers && +cell > 0))
    );
  }
  // "2000" and "*** Easy ***" are titles, however many of their characters could be cells.
  if (/^\d+$|[a-np-wyz]{2}/.test(cells.join(''))) return false;
  return isMostly((cell) => signs.includes(cell) || (used.includes(cell) && !/\d/.test(cell)));
}

/** A title in another script can leave nothing but its full stop. */
function isMostlyUndecoded({ source, symbols }: Line, sample: Sample): boolean {
  const count = source.split(UNDECODED).length - 1;
  return count > symbols.length && count + symbols.length !== sample.symbols.length;
}

/** A row takes two symbols, whichever they are, and a word of more than two letters takes more. */
function isInFewSymbols(line: Line): boolean {
  const kinds = new Set(line.symbols.toLowerCase()).size;
  if (isPartlyApart(line) || (/^\p{L}{2}$/u.test(line.symbols) && kinds === 2)) return false;
  const hasWord = /([a-z])(?!\1)[a-z]/i.test(line.symbols);
  return kinds <= 2 || (isAllCells(line) && hasMineSign(line.symbols) && !hasWord);
}

/** Above a numbered grid, digits are a row that has a slip in it, or spaces for its noughts. */
function isUnevenNumberedRow(line: Line, { used, symbols }: Sample): boolean {
  if (!/[1-8]/.test(used) || !isAllCells(line)) return false;
  const isNearly = Math.abs(line.symbols.length - symbols.length) <= 1;
  return isNearly || !hasSafeSign(used) || hasMineSign(line.symbols);
}

/** Two lines of cells of one width are a grid, whatever the grid below them is written in. */
function beginsGrid(lines: readonly Line[], at: number): boolean {
  const pair = lines.slice(at, at + 2);
  return (
    pair.length === 2 &&
    pair.every((line) => isAllCells(line) && !isPartlyApart(line)) &&
    [...pair[0].symbols].length === [...pair[1].symbols].length &&
    !isNumber(pair[0].symbols + pair[1].symbols)
  );
}

/** Digits that cannot be cells, because they count mines and none of them is one. */
function isNumber(symbols: string): boolean {
  return !/[^0-8]/.test(symbols) && /[2-8]/.test(symbols);
}

function isRuledLine({ text }: Line): boolean {
  const signs = text.trim();
  if (/^[|+][ :]*---/.test(signs)) return !/[^|+:\s-]/.test(signs);
  return signs.length > 2 && /^[*#=~+_-]/.test(signs) && !signs.replaceAll(signs[0], '');
}

/** Whether a line that could be a row only sets a title off. `below` is the row under it, if any. */
function setsTitleOff(
  line: Line,
  above: Line | undefined,
  below: Line | false,
  { isAsWide, used }: Sample,
): boolean {
  if (!isRuledLine(line)) return false;
  const [sign] = line.symbols;
  const isUnderTitle = above?.number === line.number - 1 && !isRuledLine(above);
  const isInUse = used.includes(sign);
  if (line.text.includes('|')) return true;
  if (below && below.symbols === line.symbols && !isInUse) return false;
  // Unlike the rows of a sheet, a ruled line has nothing between its signs.
  if (!isAsWide(line) || (below && isAllApart(below))) return !isInUse || isUnderTitle || !below;
  if (!below) return isUnderTitle || !isInUse;

  // A sign that the rows below do not use can still be the one that they have no need of.
  const lacksMine = !hasMineSign(used) && !/[1-9]/.test(used);
  const lacksSafe = !hasSafeSign(used) && !/[1-8]/.test(used);
  const couldBeRow =
    isInUse || (lacksMine && !hasSafeSign(sign)) || (lacksSafe && !hasMineSign(sign));
  if (isUnderTitle && couldBeRow) {
    throw faultAt(line, hasSafeSign(sign) ? 'underlineOrSafeCells' : 'underlineOrMines');
  }
  return isUnderTitle || (!couldBeRow && (!isAllCells(line) || below.number > line.number + 1));
}
