import type { Board } from '../rules/board';
import type { Size } from '../rules/field';
import { checkInside, readBitmap } from './bitmap';
import { checkSize } from './limits';
import { checkSymbols, faultAt, type Line } from './lines';

/** A link copied from a page's source has `&amp;` for `&`, hence the `;`. */
export const PTTACG_LINK = /(?:^\s*|[?&;])b=(\d+)\b/i;
const LAYOUT = /[?&;]m=(\w*)/i;

const STANDARD_SIZES = new Map([
  ['1', { width: 9, height: 9 }],
  ['2', { width: 16, height: 16 }],
  ['3', { width: 30, height: 16 }],
]);

export function readPttacg(line: Line): Board {
  const size = sizeOf(PTTACG_LINK.exec(line.text)![1], line);
  const layout = LAYOUT.exec(line.text)?.[1];
  if (layout === undefined) throw faultAt(line, 'pttacgNoLayout');
  checkSymbols(line, /[^\da-v]/i, 'notPttacgDigit', layout);
  const mines = readBitmap(layout, 5, size, line);
  checkInside(mines, size, line);
  return { ...size, mines, start: null };
}

function sizeOf(code: string, line: Line): Size {
  const standard = STANDARD_SIZES.get(code);
  if (standard) return standard;
  if (!/^\d{2,8}$/.test(code)) throw faultAt(line, 'pttacgSize');
  const middle = code.length >> 1;
  const size = { width: Number(code.slice(0, middle)), height: Number(code.slice(middle)) };
  checkSize(size, line);
  return size;
}
