import { go } from '../../../platform/route';
import { encodeBoard } from '../../formats/shareCode';
import { boardAsBegun } from '../../modes/classic';
import { addressOf } from '../../modes/mode';
import type { Result } from '../../modes/records';
import { gameName } from '../../modes/statistics';
import { minesStore } from '../store';

/** A level or a Daily has an address of its own. Any other board opens as a shared one would. */
export async function playAgain(result: Result): Promise<void> {
  if (gameName(result)) return go(`/mines/${result.kind}`);
  const record = await minesStore.loadReplay(result.id).catch(() => undefined);
  // The review says why a game's moves are missing.
  if (!record) return go(`/mines/review/${result.id}`);
  const board = result.kind.startsWith('classic/') ? boardAsBegun(record) : record.board;
  go(addressOf({ type: 'board', code: encodeBoard(board) }));
}
