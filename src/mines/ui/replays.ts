import { go } from '../../platform/route';
import { addressOf, type Mode } from '../modes/mode';
import { clearAddress } from '../session/open';
import { services } from './services';

/** Practises from a move of a finished game. An earlier practice from that move is given up. */
export async function playFrom(gameId: string, moveCount: number, leave = go): Promise<void> {
  const mode: Mode = { type: 'practice', gameId, moveCount };
  await clearAddress(mode, services());
  leave(addressOf(mode));
}
