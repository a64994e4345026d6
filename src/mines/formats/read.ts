import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../../lib/refusal';
import type { BoardAt } from './appLinks';
import { checkFileSize } from './limits';
import { attempt, CONTROL, isFilled, linesOf } from './lines';
import { isMbf, readMbf } from './mbf';
import type { BoardRead } from './oneBoard';
import { readText, type PositionRead } from './readText';
import { isBinaryReplay, isTextReplay } from './replays';

export { checkFileSize, type BoardRead, type PositionRead };

const REPLAY = 'This is a replay, not a board. Save its board from the program that recorded it.';
const BINARY = 'This is not a board, or not in a format that Surefoot reads.';
const UNKNOWN =
  'This is not a board: expected a Tatham ID, an MBF, a PTTACG link, a text grid or a position.';

/**
 * Reads a file in any format that Surefoot knows, telling them apart by content alone. A link to a
 * level or a Daily needs `boardAt`, which `mines/modes/importBoard.ts` hands in.
 */
export function readBoardOrPosition(
  bytes: Uint8Array,
  boardAt?: BoardAt,
): BoardRead | PositionRead {
  checkFileSize(bytes.length);
  if (isMbf(bytes)) return { format: 'MBF', board: readMbf(bytes) };
  const text = legacyHookDecode(bytes);
  if (isBinaryReplay(bytes, text)) throw new Refusal(REPLAY);
  const lines = linesOf(text);
  if (!lines.some(isFilled)) {
    throw new Refusal(text.includes('\0') ? BINARY : 'There is nothing to read: this is empty.');
  }
  if (isTextReplay(lines)) throw new Refusal(REPLAY);

  const read = attempt(() => readText(lines, boardAt)) ?? new Refusal(UNKNOWN);
  // A title in UTF-16 without a mark can leave control characters too, so such a file is still
  // tried. But one row, or a fault, is what any binary file may hold by chance.
  if (lines.some(({ text }) => CONTROL.test(text))) {
    if (read instanceof Refusal || isOneRow(read)) throw new Refusal(BINARY);
  }
  if (read instanceof Refusal) throw read;
  return read;
}

export function readBoard(bytes: Uint8Array): BoardRead {
  const read = readBoardOrPosition(bytes);
  if ('board' in read) return read;
  throw new Refusal(
    'This is a position, which does not say where the mines are. Analyse it instead.',
  );
}

function isOneRow(read: BoardRead | PositionRead): boolean {
  return read.format === 'text grid' && 'board' in read && read.board.height === 1;
}
