import { Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import type { GameRecord, Rules } from '../rules/move';
import { nothingToPlay } from './nothingToPlay';
import { newRecord, type Dealer } from './spec';

/** A game on a board from elsewhere. Throws a refusal if that has nothing to play. */
export async function sharedRecord(
  board: Board,
  dealer: Dealer,
  rules?: Partial<Rules>,
): Promise<GameRecord> {
  const refusal = nothingToPlay(board);
  if (refusal) throw refusal;
  return newRecord(board, { ...rules, noGuess: await needsNoGuess(board, dealer) });
}

async function needsNoGuess(board: Board, dealer: Dealer): Promise<boolean> {
  if (board.start === null) return false;
  try {
    return (await dealer.ask('assessBoard', board)).grade !== null;
  } catch (error) {
    // A board too tangled to judge can still be played, without the promise.
    if (error instanceof Refusal) return false;
    throw error;
  }
}
