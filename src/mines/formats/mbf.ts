import type { Board } from '../rules/board';
import { cellAt, cellCount, coordinates, type Cell, type Size } from '../rules/field';
import { checkSize, checkWritable, isWithinLimits } from './limits';
import type { Line } from './lines';
import { refusal } from './refusals';

/** Width, height and a 16-bit count of mines. An x and a y follow for each mine. */
const HEADER_BYTES = 4;

/**
 * Whether a file is clearly a binary MBF, sound or not. The format has no signature, so either its
 * length must be the stated one, or all that follows a likely header must be places on the board.
 */
export function isMbf(bytes: Uint8Array): boolean {
  const size = sizeOf(bytes);
  const isUtf16 = size.width + size.height === 0xff + 0xfe;
  if (bytes.length < HEADER_BYTES) return isWithinLimits(size) && bytes[2] === 0;
  if (isUtf16 || cellCount(size) === 0) return false;
  // Below 2,304 mines the count begins with a control character, as no text does.
  const isNoText = isWithinLimits(size) && bytes[2] < 9;
  const hasRoom = mineCountOf(bytes) <= cellCount(size);
  if (bytes.length === statedLength(bytes)) return hasRoom || isNoText;
  return hasRoom && isNoText && listsPlaces(bytes);
}

/** The length that an MBF with this header has. */
export function statedLength(bytes: Uint8Array): number {
  return HEADER_BYTES + 2 * mineCountOf(bytes);
}

/** Whether each pair of bytes after the header is another cell of the board. */
export function listsPlaces(bytes: Uint8Array): boolean {
  const size = sizeOf(bytes);
  const seen = new Set<Cell>();
  for (let offset = HEADER_BYTES; offset + 1 < bytes.length; offset += 2) {
    const [x, y] = bytes.subarray(offset, offset + 2);
    if (x >= size.width || y >= size.height || seen.has(cellAt(size, x, y))) return false;
    seen.add(cellAt(size, x, y));
  }
  return true;
}

/** Whether bytes begin with a size within the limits, and a count of mines that fits it. */
export function hasMbfHeader(bytes: Uint8Array): boolean {
  const size = sizeOf(bytes);
  return isWithinLimits(size) && mineCountOf(bytes) <= cellCount(size);
}

/** `lineOf` gives the line on which a byte was written, if the bytes came as text. */
export function readMbf(bytes: Uint8Array, lineOf?: (offset: number) => Line): Board {
  const first = lineOf?.(0);
  if (bytes.length < HEADER_BYTES) throw refusal('mbfCutOff', { line: first?.number });
  const size = sizeOf(bytes);
  checkSize(size, first);
  if (bytes.length !== statedLength(bytes)) {
    const found = (bytes.length - HEADER_BYTES) / 2;
    throw refusal('mbfMineCount', { line: first?.number, stated: mineCountOf(bytes), found });
  }

  const mines = new Set<Cell>();
  for (let offset = HEADER_BYTES; offset < bytes.length; offset += 2) {
    const [x, y] = bytes.subarray(offset, offset + 2);
    const isOutside = x >= size.width || y >= size.height;
    if (isOutside || mines.has(cellAt(size, x, y))) {
      const mine = { line: lineOf?.(offset).number, mine: mines.size + 1, x, y };
      throw isOutside
        ? refusal('mbfMineOutside', { ...mine, ...size })
        : refusal('mbfMineTwice', mine);
    }
    mines.add(cellAt(size, x, y));
  }
  return { ...size, mines: [...mines].sort((a, b) => a - b), start: null };
}

export function writeMbf(board: Board): Uint8Array<ArrayBuffer> {
  checkWritable(board);
  const { width, height, mines } = board;
  const places = mines.flatMap((mine) => coordinates(board, mine));
  return Uint8Array.from([width, height, mines.length >> 8, mines.length & 0xff, ...places]);
}

export function writeMbfHex(board: Board): string {
  return Array.from(writeMbf(board), (byte) => byte.toString(16).padStart(2, '0')).join(' ');
}

function sizeOf(bytes: Uint8Array): Size {
  return { width: bytes[0], height: bytes[1] };
}

function mineCountOf(bytes: Uint8Array): number {
  return bytes[2] * 256 + bytes[3];
}
