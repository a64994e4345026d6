import { checkToday } from '../../../platform/today';
import type { Mistake } from '../../coach/mistakes';
import {
  isWanted,
  MAX_MISTAKES,
  searchesFor,
  searchesForDue,
  type Search,
} from '../../coach/mistakeSearch';
import { isSameMistake, type MistakeId } from '../../coach/schedule';
import { mistakesOfRun } from '../../rush/mistakes';
import { askWorker } from '../askWorker';
import { rushStore } from '../rush/store';
import { minesStore } from '../store';
import { recentGameAndRunIds } from './recentGames';
import { readSchedule } from './storedSchedule';

/** How far back "Your mistakes" looks for new ones. */
const GAMES_SEARCHED = 50;

/** One move's mistake or one game's, due or not. With neither, all that are due. */
export async function findMistakes(
  { gameId, move }: Partial<MistakeId>,
  signal: AbortSignal,
): Promise<Mistake[]> {
  if (gameId) return search([{ gameId, only: move === undefined ? undefined : [move] }], signal);
  const recent = await recentGameAndRunIds(GAMES_SEARCHED);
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
  const ofRuns = await Promise.all(searches.filter((_, index) => !records[index]).map(searchRun));
  const found = [...(await askWorker('mistakes', games, { signal })), ...ofRuns.flat()];
  // A game may be searched twice: for what has come back, and for what is new.
  const placeOf = ({ gameId, move }: MistakeId): number =>
    searches.findIndex((each) => each.gameId === gameId && isWanted(each, move));
  return found.sort((one, other) => placeOf(one) - placeOf(other)).slice(0, MAX_MISTAKES);
}

async function searchRun(wanted: Search): Promise<Mistake[]> {
  const replay = await rushStore().loadReplay(wanted.gameId);
  return replay ? mistakesOfRun(wanted, replay) : [];
}
