import { go } from '../../../platform/route';
import { encodeBoard } from '../../formats/shareCode';
import { addressOf } from '../../modes/mode';
import type { Result } from '../../modes/records';
import { gameName } from '../../modes/statistics';
import { minesStore } from '../store';

/** A level or a Daily has an address of its own. Any other board opens as a shared one would. */
export async function playAgain(result: Result): Promise<void> {
  if (gameName(result)) return go(`/mines/${result.kind}`);
  const record = await minesStore.loadReplay(result.id);
  // The review says why a game's moves are missing.
  if (!record) return go(`/mines/review/${result.id}`);

  // A shared board's mines never move, so a classic game's safe first dig becomes its start.
  const { board, moves } = record;
  const firstDig = moves.find(
    ({ action, cell }) => action === 'dig' && !board.mines.includes(cell),
  );
  const start = result.kind.startsWith('classic/') ? (firstDig?.cell ?? null) : board.start;
  go(addressOf({ type: 'board', code: encodeBoard({ ...board, start }) }));
}
