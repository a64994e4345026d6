import { CONTROL, type Line } from './lines';
import { isMbf, listsPlaces, statedLength } from './mbf';

// Replays are not read. They are only told apart, so that their refusal gives the true cause.

const CLONE_SIZES = ['8,8', '16,16', '30,16'];
/** The least that follows the mines of an early MVF: two settings, a time and a checksum. */
const CLONE_TRAILER_BYTES = 15;

/** Whether a binary file is an RMV, an AVF, an MVF or an EVF. `text` is the same file, decoded. */
export function isBinaryReplay(bytes: Uint8Array, text: string): boolean {
  if (text.startsWith('*rmv')) return true;
  return CONTROL.test(text) && (isAvf(bytes, text) || isMvf(bytes) || isEvf(bytes));
}

/** RAWVF has a grid under `Board:`, then the moves under `Events:`. */
export function isTextReplay(lines: readonly Line[]): boolean {
  const at = (heading: RegExp): number => lines.findIndex(({ symbols }) => heading.test(symbols));
  const [board, events] = [at(/^board:$/i), at(/^events:/i)];
  return board < 0 ? at(/^rawvf_version:/i) >= 0 : events > board;
}

/** The sixth byte is the level, 3 to 6. After the mines come the game's times, as `[0|…`. */
function isAvf(bytes: Uint8Array, text: string): boolean {
  return bytes[5] >= 3 && bytes[5] <= 6 && /\[[0-3]\|/.test(text);
}

function isMvf(bytes: Uint8Array): boolean {
  if (bytes[0] === 0x11 && bytes[1] === 0x4d) return true;
  // One build of Minesweeper Clone blanks that signature. Its month, day and year follow.
  const year = bytes[9] * 256 + bytes[10];
  if (bytes[0] + bytes[1] === 0) return bytes[7] <= 12 && year >= 2000 && year < 2100;
  // Before version 0.97, a replay was an MBF with the moves after it.
  const end = statedLength(bytes);
  return (
    CLONE_SIZES.includes(bytes.subarray(0, 2).join()) &&
    bytes.length >= end + CLONE_TRAILER_BYTES &&
    !isMbf(bytes.subarray(end)) &&
    listsPlaces(bytes.subarray(0, end))
  );
}

/** A version, flags in the high bits, settings from version 3, then height, width and mines. */
function isEvf(bytes: Uint8Array): boolean {
  const [version, flags] = bytes;
  const [height, width, high, low, cellPixels] = bytes.subarray(version < 3 ? 2 : 3);
  const mineCount = high * 256 + low;
  const isBoard = mineCount > 0 && mineCount < width * height && cellPixels > 0;
  return version <= 5 && flags % 8 === 0 && isBoard;
}
