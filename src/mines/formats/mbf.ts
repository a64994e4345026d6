import { counted } from '../../lib/format';
import type { Board } from '../rules/board';
import { cellAt, cellCount, coordinates, type Cell } from '../rules/grid';
import { checkSize, isWithinLimits } from './limits';
import { checkSymbols, faultAt, type Line } from './lines';

/** Width, height and a 16-bit count of mines. An x and a y follow for each mine. */
const HEADER_BYTES = 4;

/** Whether a file is a binary MBF, sound or not. The format has no signature to go by. */
export function isMbf(bytes: Uint8Array): boolean {
  const size = { width: bytes[0], height: bytes[1] };
  // Below 2,304 mines the count begins with a control character, as no text does.
  if (isWithinLimits(size) && bytes[2] < 9) return true;
  const isUtf16 = size.width + size.height === 0xff + 0xfe;
  return !isUtf16 && mineCountOf(bytes) <= cellCount(size) && hasStatedLength(bytes);
}

/** `lineOf` gives the line on which a byte was written, if the bytes came as text. */
export function readMbf(bytes: Uint8Array, lineOf?: (offset: number) => Line): Board {
  const first = lineOf?.(0);
  if (bytes.length < HEADER_BYTES) throw faultAt(first, 'the MBF is cut off within its header');
  const size = { width: bytes[0], height: bytes[1] };
  checkSize(size, first);
  if (!hasStatedLength(bytes)) {
    const stated = counted(mineCountOf(bytes), 'mine');
    const held = (bytes.length - HEADER_BYTES) / 2;
    throw faultAt(first, `the MBF’s count says ${stated}, but it has the bytes for ${held}`);
  }

  const mines = new Set<Cell>();
  for (let offset = HEADER_BYTES; offset < bytes.length; offset += 2) {
    const [x, y] = bytes.subarray(offset, offset + 2);
    const isOutside = x >= size.width || y >= size.height;
    if (isOutside || mines.has(cellAt(size, x, y))) {
      const fault = isOutside ? `outside the ${size.width}×${size.height} board` : 'listed twice';
      throw faultAt(lineOf?.(offset), `mine ${mines.size + 1}, at ${x},${y}, is ${fault}`);
    }
    mines.add(cellAt(size, x, y));
  }
  return { ...size, mines: [...mines].sort((a, b) => a - b), start: null };
}

export function writeMbf(board: Board): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = board;
  const places = mines.flatMap((mine) => coordinates(board, mine));
  return Uint8Array.from([width, height, mines.length >> 8, mines.length & 0xff, ...places]);
}

/** Whether hex could begin here. No board is 0 wide, and a line of noughts is a row of a grid. */
export function beginsHex(line: Line): boolean {
  return /^(?!00|0$)([\da-f]{8}|[\da-f]+$)/i.test(hexOf(line));
}

export function readMbfHex(lines: readonly Line[]): Board {
  for (const line of lines) checkSymbols(line, /[^\da-f]/iu, 'a hex digit', hexOf(line));
  const hex = lines.map(hexOf).join('');
  if (hex.length % 2) {
    const odd = lines.findLast((line) => hexOf(line).length % 2);
    throw faultAt(odd, 'a hex digit is missing, as each byte of an MBF needs two');
  }
  const bytes = Uint8Array.from(hex.match(/../g)!, (pair) => parseInt(pair, 16));
  return readMbf(bytes, (offset) => {
    let digits = 0;
    return lines.find((line) => (digits += hexOf(line).length) > offset * 2)!;
  });
}

export function writeMbfHex(board: Board): string {
  return Array.from(writeMbf(board), (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}

function hexOf({ symbols }: Line): string {
  return symbols.replace(/0x([\da-f]{2})/gi, '$1');
}

function mineCountOf(bytes: Uint8Array): number {
  return bytes[2] * 256 + bytes[3];
}

function hasStatedLength(bytes: Uint8Array): boolean {
  return bytes.length === HEADER_BYTES + 2 * mineCountOf(bytes);
}
