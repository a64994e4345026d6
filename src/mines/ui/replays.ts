import { go } from '../../platform/route';
import { encodeBoard } from '../formats/shareCode';
import { recordAgain } from '../modes/boardAgain';
import { addressOf, logSpecOf, type Mode } from '../modes/mode';
import type { Result } from '../modes/records';
import { MINES_ROUTES } from '../routes';
import { clearAddress, dealAgain } from '../session/open';
import { services } from './services';
import { minesStore } from './store';

/** Plays a finished game's board again: at its own address, or else as a shared one, by its rules. */
export async function playAgain({ id, kind }: Result): Promise<void> {
  const address = logSpecOf(kind).addressOf?.(kind);
  if (address) return go(address);
  const record = await minesStore.loadReplay(id).catch(() => undefined);
  // The review says why a game's moves are missing.
  if (!record) return go(MINES_ROUTES.review.path({ gameId: id }));
  const mode: Mode = { type: 'board', code: encodeBoard(recordAgain(record).board) };
  await dealAgain(mode, record, services());
  go(addressOf(mode));
}

/** Practises from a move of a finished game. An earlier practice from that move is given up. */
export async function playFrom(gameId: string, moveCount: number, leave = go): Promise<void> {
  const mode: Mode = { type: 'practice', gameId, moveCount };
  await clearAddress(mode, services());
  leave(addressOf(mode));
}
