import { Refusal } from '../../lib/refusal';
import { decodeText } from '../../lib/text';
import type { Board } from '../rules/board';
import type { Position } from '../rules/position';
import { checkFileSize } from './limits';
import { faultAt, linesOf, type Line } from './lines';
import { readLink } from './links';
import { beginsHex, isMbf, readMbf, readMbfHex } from './mbf';
import { headerOf, isPositionRow, readPosition } from './minePosition';
import { isGridRow, readTextGrid, resemblesRow } from './textGrid';

export { checkFileSize };

export interface BoardRead {
  /** The format's name, for people. */
  readonly format: string;
  readonly board: Board;
}

export interface PositionRead {
  readonly format: string;
  readonly position: Position;
}

// eslint-disable-next-line no-control-regex -- Control characters are what sets binary files apart.
const CONTROL = /[\0-\x08\x0e-\x19\x1b-\x1f]/;

/** Reads a file in any format that Surefoot knows, telling them apart by content alone. */
export function readBoardOrPosition(bytes: Uint8Array): BoardRead | PositionRead {
  checkFileSize(bytes.length);
  if (isMbf(bytes)) return { format: 'MBF', board: readMbf(bytes) };
  const text = decodeText(bytes);
  if (!CONTROL.test(text)) {
    const lines = linesOf(text);
    if (lines.length === 0) throw new Refusal('There is nothing to read: this is empty.');
    const read = readLines(lines);
    if (read) return read;
  }
  throw new Refusal(
    'This is not a board: expected a Tatham ID, an MBF, a PTTACG link, a text grid or a position.',
  );
}

export function readBoard(bytes: Uint8Array): BoardRead {
  const read = readBoardOrPosition(bytes);
  if ('board' in read) return read;
  throw new Refusal(
    'This is a position, which does not say where the mines are. Analyse it instead.',
  );
}

function readLines(lines: readonly Line[]): BoardRead | PositionRead | null {
  const headerAt = lines.findIndex(headerOf);
  const body = lines.slice(headerAt + 1);
  // Noughts alone could be a row of a position or hex too, so they are no evidence of a grid.
  const gridRows = body.filter((line) => isGridRow(line) && /[^0]/.test(line.symbols));
  if (headerAt >= 0 && (gridRows.length === 0 || body.some(hasPositionSymbols))) {
    return { format: 'position', position: readPosition(lines[headerAt], body) };
  }

  // Above two rows of a grid, a line that looks like an ID or like hex is only a title.
  if (gridRows.length < 2) {
    const link = readLink(lines);
    if (link) return link;
    const hidden = lines.find((line) => isPositionRow(line) && /h/i.test(line.symbols));
    if (hidden && gridRows.length === 0) {
      throw faultAt(hidden, 'a position needs a line such as 9x9x10 above its rows');
    }
    const hexAt = lines.findIndex(beginsHex);
    if (hexAt >= 0 && gridRows.length === 0 && !lines.slice(hexAt).some(hasGridSymbols)) {
      return { format: 'MBF', board: readMbfHex(lines.slice(hexAt)) };
    }
  }

  if (!body.some((line) => resemblesRow(line))) return null;
  const board = readTextGrid(body);
  if (headerAt >= 0) checkAgainstHeader(board, lines[headerAt]);
  return { format: 'text grid', board };
}

function hasGridSymbols({ symbols }: Line): boolean {
  return /\*|\.\./.test(symbols);
}

function hasPositionSymbols(line: Line): boolean {
  return isPositionRow(line) && !isGridRow(line);
}

function checkAgainstHeader({ width, height, mines }: Board, header: Line): void {
  const actual = [width, height, mines.length].join('x');
  const stated = Object.values(headerOf(header)!).join('x');
  if (stated !== actual) throw faultAt(header, `this says ${stated}, but the grid is ${actual}`);
}
