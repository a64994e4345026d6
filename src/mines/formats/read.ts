import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { attempt, Refusal } from '../../lib/refusal';
import type { BoardAt } from './appLinks';
import { checkFileSize } from './limits';
import { CONTROL, isFilled, linesOf } from './lines';
import { isMbf, readMbf } from './mbf';
import type { BoardRead } from './oneBoard';
import { readText, type PositionRead } from './readText';
import { refusal } from './refusals';
import { isBinaryReplay, isTextReplay } from './replays';

export { checkFileSize, type BoardRead, type PositionRead };

/**
 * Reads a file in any format that Surefoot knows, telling them apart by content alone. A link to a
 * level or a Daily needs `boardAt`, which `mines/modes/importBoard.ts` hands in.
 */
export function readBoardOrPosition(
  bytes: Uint8Array,
  boardAt?: BoardAt,
): BoardRead | PositionRead {
  checkFileSize(bytes.length);
  if (isMbf(bytes)) return { format: 'mbf', board: readMbf(bytes) };
  const text = legacyHookDecode(bytes);
  if (isBinaryReplay(bytes, text)) throw refusal('replayFile');
  const lines = linesOf(text);
  if (!lines.some(isFilled)) {
    throw refusal(text.includes('\0') ? 'unknownBinary' : 'emptyFile');
  }
  if (isTextReplay(lines)) throw refusal('replayFile');

  const read = attempt(() => readText(lines, boardAt)) ?? refusal('unknownText');
  // A title in UTF-16 without a mark can leave control characters too, so such a file is still
  // tried. But one row, or a fault, is what any binary file may hold by chance.
  if (lines.some(({ text }) => CONTROL.test(text))) {
    if (read instanceof Refusal || isOneRow(read)) throw refusal('unknownBinary');
  }
  if (read instanceof Refusal) throw read;
  return read;
}

export function readBoard(bytes: Uint8Array): BoardRead {
  const read = readBoardOrPosition(bytes);
  if ('board' in read) return read;
  throw refusal('positionForBoard');
}

function isOneRow(read: BoardRead | PositionRead): boolean {
  return 'board' in read && read.format === 'textGrid' && read.board.height === 1;
}
