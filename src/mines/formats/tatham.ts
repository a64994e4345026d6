import { sha1 } from '@noble/hashes/legacy.js';
import { counted } from '../../lib/format';
import type { Board } from '../rules/board';
import { cellAt, cellCount, coordinates, type Cell, type Size } from '../rules/grid';
import { checkInside, packMines, readBitmap, unpackMines } from './bitmap';
import { checkSize } from './limits';
import { checkSymbols, faultAt, type Line } from './lines';

/**
 * The size, perhaps a count of mines, then `:` and a description or `#` and a seed. A title such as
 * "9x9: 10 mines" begins in the same way, but goes on with a space and a word.
 */
export const TATHAM_ID = /\b(\d+)x(\d+)(?:n(\d+))?a?([:#])(?! (?:\d+ )?[a-z]+\b)\s*(.*)/i;
/** Perhaps a start, then `m` for a masked bitmap, or `u` or nothing for a plain one. */
const DESCRIPTION = /^(?:(-?\d+)[\s,;]+(-?\d+)[\s,;]+)?([mu]?)(\S*)/i;

export function readTatham(line: Line): Board {
  const [, width, height, mineCount, separator, description] = TATHAM_ID.exec(line.text)!;
  const size = { width: Number(width), height: Number(height) };
  checkSize(size, line);
  if (separator === '#' || /^r/i.test(description)) {
    throw faultAt(line, 'this ID holds no layout yet: click once in Mines, then copy it again');
  }

  const [, x, y, style, rest] = DESCRIPTION.exec(description)!;
  // An ID in a sentence or a spreadsheet has punctuation after it.
  const hex = rest.replace(/\b[.,;!)>\]]+$/, '');
  checkSymbols(line, /[^\da-f]/iu, 'a hex digit', hex);
  let mines = readBitmap(hex, 4, size, line);
  if (style.toLowerCase() === 'm') mines = withMask(mines, size, [1, 0]);
  checkInside(mines, size, line);
  if (mineCount && Number(mineCount) !== mines.length) {
    const stated = counted(Number(mineCount), 'mine');
    throw faultAt(line, `the ID says ${stated}, but its layout has ${mines.length}`);
  }

  if (!x) return { ...size, mines, start: null };
  if (!(+x >= 0 && +x < size.width && +y >= 0 && +y < size.height)) {
    throw faultAt(line, `the start, ${+x},${+y}, is outside the board`);
  }
  const start = cellAt(size, +x, +y);
  if (mines.includes(start)) throw faultAt(line, `the start, ${+x},${+y}, is on a mine`);
  return { ...size, mines, start };
}

/** Masked, so that it can be sent without giving the mines away. */
export function writeTatham(board: Board): string {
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
