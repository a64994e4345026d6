import { go } from '../../../platform/route';
import { encodePuzzle } from '../../formats/puzzleCode';
import { encodeBoard } from '../../formats/shareCode';
import { recordAgain } from '../../modes/boardAgain';
import { addressOf, logSpecOf, type Mode } from '../../modes/mode';
import type { Result } from '../../modes/records';
import { MINES_ROUTES } from '../../routes';
import { dealAgain } from '../../session/open';
import { playAfresh } from '../play/PlayScreen';
import { services } from '../services';
import { minesStore } from '../store';

/** Plays a finished game's board again: at its own address, or else as a shared one, by its rules. */
export async function playAgain({ id, kind }: Result): Promise<void> {
  const address = logSpecOf(kind).addressOf?.(kind);
  if (address) return playAfresh(address);
  const record = await minesStore.loadReplay(id).catch(() => undefined);
  // The review says why a game's moves are missing.
  if (!record) return go(MINES_ROUTES.review.path({ gameId: id }));
  const { board, rules } = recordAgain(record);
  const mode: Mode = rules.provenOnly
    ? { type: 'sharedPuzzle', code: encodePuzzle(board) }
    : { type: 'board', code: encodeBoard(board) };
  await dealAgain(mode, record, services());
  go(addressOf(mode));
}
