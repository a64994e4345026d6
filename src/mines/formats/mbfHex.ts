import type { Board } from '../rules/board';
import { MAX_SIDE } from '../rules/field';
import { checkSymbols, faultAt, partsOf, type Line } from './lines';
import { hasMbfHeader, isMbf, readMbf } from './mbf';
import { isPlain } from './symbols';

const MOST_BYTES = 4 + 2 * MAX_SIDE ** 2;

/** The lines that could be an MBF in hex: all from the first that begins as one, or else none. */
export function hexLinesOf(lines: readonly Line[]): Line[] {
  // No board is 0 wide, and a line of noughts is a row of a grid.
  const at = lines.findIndex((line) => /^(?!00|0$)([\da-f]{8}|[\da-f]+$)/i.test(hexOf(line)));
  if (at < 0 || lines.length - at > MOST_BYTES) return [];
  const rest = lines.slice(at);
  const hasGridRow = lines.some(({ symbols }) => isPlain(symbols) && /[^0]/.test(symbols));
  const hasGridSigns = rest.some(({ symbols }) => /[*#]|\.\.|--/.test(symbols));
  const hasCellsApart = /^\W*\w(\W+\w)*\W*$/.test(rest[0].text.slice(0, 200));
  return hasGridRow || hasGridSigns || hasCellsApart ? [] : rest;
}

/** Whether the digits stand in pairs, as no grid's cells do. */
export function isInBytes(lines: readonly Line[]): boolean {
  const parts = lines.slice(0, 4).map((line) => partsOf(line).slice(0, 4));
  const isByte = (part: string): boolean => /^(0x)?[\da-f]{2}$/i.test(part);
  return parts.some((each) => each.length > 1) && parts.flat().slice(0, 4).every(isByte);
}

/** Whether hex that cannot be read is an MBF with a fault in it, and not some other number. */
export function isMeantAsMbf(lines: readonly Line[]): boolean {
  const bytes = bytesOf(lines, MOST_BYTES);
  return isMbf(bytes) || hasMbfHeader(bytes);
}

export function readMbfHex(lines: readonly Line[]): Board {
  for (const line of lines) checkSymbols(line, /[^\da-f]/iu, 'notHexDigit', hexOf(line));
  const odd = lines.filter((line) => hexOf(line).length % 2);
  if (odd.length % 2) throw faultAt(odd[odd.length - 1], 'mbfHalfByte');
  return readMbf(bytesOf(lines), (offset) => {
    let digits = 0;
    return lines.find((line) => (digits += hexOf(line).length) > offset * 2)!;
  });
}

function bytesOf(lines: readonly Line[], most = Infinity): Uint8Array {
  const hex = lines.map(hexOf).join('');
  return new Uint8Array(Math.min(hex.length >> 1, most)).map((_, at) =>
    parseInt(hex[2 * at] + hex[2 * at + 1], 16),
  );
}

function hexOf({ symbols }: Line): string {
  return symbols.replace(/0x([\da-f]{2})/gi, '$1');
}
