import { Refusal } from '../../../lib/refusal';
import { decodeBoard } from '../../formats/shareCode';
import { whyNothingToPlay } from '../../modes/nothingToPlay';
import type { Board } from '../../rules/board';
import { askWorker } from '../askWorker';

/** The board in a share code, and whether logic alone is known to clear it. */
export async function openShared(
  code: string,
  signal: AbortSignal,
): Promise<{ board: Board; noGuess: boolean }> {
  const board = decodeBoard(code);
  const cause = whyNothingToPlay(board);
  if (cause) throw new Refusal(cause);
  if (board.start === null) return { board, noGuess: false };
  try {
    return { board, noGuess: (await askWorker('assessBoard', board, { signal })).grade !== null };
  } catch (error) {
    // A board too tangled to judge can still be played, without the promise.
    if (error instanceof Refusal) return { board, noGuess: false };
    throw error;
  }
}
