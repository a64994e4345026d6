import { checkToday } from '../../../platform/today';
import type { Mistake } from '../../coach/mistakes';
import { searchesFor, searchesForDue, type Search } from '../../coach/mistakeSearch';
import { isSameMistake, type MistakeId } from '../../coach/schedule';
import { askWorker } from '../askWorker';
import { minesStore } from '../store';
import { recentGameIds } from './recentGames';
import { readSchedule } from './storedSchedule';

/** How far back "Your mistakes" looks for new ones. */
const GAMES_SEARCHED = 50;

/** One move's mistake or one game's, due or not. With neither, all that are due. */
export async function findMistakes(
  { gameId, move }: Partial<MistakeId>,
  signal: AbortSignal,
): Promise<Mistake[]> {
  if (gameId) return search([{ gameId, only: move === undefined ? undefined : [move] }], signal);
  const recent = await recentGameIds(GAMES_SEARCHED);
  return search(searchesForDue(readSchedule(), recent, checkToday()), signal);
}

/** The mistakes of an earlier list in their order, whatever has been put right since. */
export async function findAgain(
  list: readonly MistakeId[],
  signal: AbortSignal,
): Promise<Mistake[]> {
  const found = await search(searchesFor(list), signal);
  return list.flatMap((id) => found.filter((mistake) => isSameMistake(mistake, id)));
}

async function search(searches: readonly Search[], signal: AbortSignal): Promise<Mistake[]> {
  const records = await Promise.all(searches.map(({ gameId }) => minesStore.loadReplay(gameId)));
  const games = records.flatMap((record, index) => (record ? { ...searches[index], record } : []));
  return askWorker('mistakes', games, { signal });
}
