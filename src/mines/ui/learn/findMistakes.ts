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
  const inRuns = await Promise.all(searches.map(searchRun));
  const ofGames = searches.filter((_, index) => !inRuns[index]);
  const records = await Promise.all(ofGames.map(({ gameId }) => minesStore.loadReplay(gameId)));
  const games = records.flatMap((record, index) => (record ? { ...ofGames[index], record } : []));
  const inGames = await askWorker('mistakes', games, { signal });
  // A game may be searched twice: for what has come back, and for what is new.
  const placeOf = ({ gameId, move }: MistakeId): number =>
    searches.findIndex((each) => each.gameId === gameId && isWanted(each, move));
  return [...inGames, ...inRuns.flatMap((found) => found ?? [])]
    .sort((one, other) => placeOf(one) - placeOf(other))
    .slice(0, MAX_MISTAKES);
}

/** Nothing if the id is no run's. Trouble with storage is left for the search of games to report. */
async function searchRun(wanted: Search): Promise<Mistake[] | undefined> {
  const replay = await rushStore()
    .loadReplay(wanted.gameId)
    .catch(() => undefined);
  return replay && mistakesOfRun(wanted, replay);
}
