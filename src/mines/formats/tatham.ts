import { sha1 } from '@noble/hashes/legacy.js';
import type { Board } from '../rules/board';
import { cellCount, coordinates, type Cell, type Size } from '../rules/field';
import { checkInside, packMines, readBitmap, unpackMines } from './bitmap';
import { checkSize, checkWritable } from './limits';
import { checkSymbols, faultAt, type Line } from './lines';
import { refusal } from './refusals';
import { withStart } from './start';

/**
 * A width, and a height unless the board is square. Then any of: `n` and a count of mines, `a`, and
 * `X` and `Y` with a first click, which only steer the generator. Then `:` and a description, or
 * `#` and a seed.
 */
const ID = /\b(\d+)(?:(?:x|X(?!\d+Y))(\d+))?((?:[nNXY]\d+|[aA]){0,4})([:#])\s*(.*)/;
/** A title such as "9x9: 10 mines" begins as an ID does, but goes on with a space and a word. */
export const TATHAM_ID = /\b\d+x\d+(?:[nxy]\d+|a){0,4}[:#](?! (?:\d+ )?[a-z]+\b)/i;
/** A number and a colon are as often a time of day, so what follows has to be unmistakable. */
export const SQUARE_TATHAM_ID =
  /\b\d+(?:[nxy]\d+|a){0,4}: ?(?:r\d+,|(?:\d+, ?\d+, ?[mu]?|[mu])[\da-f]{3,}\b|[\da-f]{7,}\s*$)|\b\d+n\d+(?:[xy]\d+|a){0,3}#/i;
/** Perhaps a start, then `m` for a masked bitmap, or `u` or nothing for a plain one. */
const DESCRIPTION = /^(?:(-?\d+)[\s,;]+(-?\d+)[\s,;]+)?([mu]?)(\S*)/i;

export function readTatham(line: Line): Board {
  const at = (TATHAM_ID.exec(line.text) ?? SQUARE_TATHAM_ID.exec(line.text))?.index;
  const id = ID.exec(line.text.slice(at));
  if (id?.index !== 0) throw faultAt(line, 'tathamParameters');
  const [, width, height = width, parameters, separator, description] = id;
  const mineCount = /n(\d+)/i.exec(parameters)?.[1];
  const size = { width: Number(width), height: Number(height) };
  checkSize(size, line);
  if (separator === '#' || /^r/i.test(description)) {
    throw faultAt(line, 'tathamNoLayout');
  }

  const [, x, y, style, rest] = DESCRIPTION.exec(description)!;
  // An ID in a sentence or a spreadsheet has punctuation after it.
  const hex = rest.replace(/\b[.,;|!)>\]]+$/, '');
  checkSymbols(line, /[^\da-f]/iu, 'notHexDigit', hex);
  let mines = readBitmap(hex, 4, size, line);
  if (style.toLowerCase() === 'm') mines = withMask(mines, size, [1, 0]);
  checkInside(mines, size, line);
  if (mineCount && Number(mineCount) !== mines.length) {
    const stated = Number(mineCount);
    throw refusal('tathamMineCount', { line: line.number, stated, found: mines.length });
  }

  const board = { ...size, mines, start: null };
  return x ? withStart(board, Number(x), Number(y), line) : board;
}

/** Masked, so that it can be sent without giving the mines away. */
export function writeTatham(board: Board): string {
  checkWritable(board);
  const start = board.start === null ? '' : `${coordinates(board, board.start).join()},`;
  const masked = withMask(board.mines, board, [0, 1]);
  const digits = packMines(masked, Math.ceil(cellCount(board) / 4), 4);
  const hex = digits.map((digit) => digit.toString(16)).join('');
  return `${board.width}x${board.height}:${start}m${hex}`;
}

/** Scrambles each half of the bitmap with a hash of the other. The opposite order undoes it. */
function withMask(mines: readonly Cell[], size: Size, order: readonly number[]): Cell[] {
  const cells = cellCount(size);
  const byteCount = Math.ceil(cells / 8);
  const bytes = packMines(mines, byteCount, 8);
  const halves = [bytes.slice(0, byteCount >> 1), bytes.slice(byteCount >> 1)];
  for (const half of order) {
    const mask: number[] = [];
    for (let block = 0; mask.length < halves[half].length; block++) {
      const counter = new TextEncoder().encode(String(block));
      mask.push(...sha1(Uint8Array.from([...halves[1 - half], ...counter])));
    }
    halves[half] = halves[half].map((byte, index) => byte ^ mask[index]);
    // The bits after the last cell are always 0.
    halves[1][halves[1].length - 1] &= 0xff << (byteCount * 8 - cells);
  }
  return unpackMines(halves.flat(), 8);
}
