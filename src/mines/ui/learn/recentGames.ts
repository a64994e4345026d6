import type { Logged } from '../../../lib/gameSchema';
import { StorageError, type Trouble } from '../../../storage/trouble';
import { logSpecOf } from '../../modes/mode';
import type { GameRecord } from '../../rules/move';
import { rushStore } from '../rush/store';
import { minesStore } from '../store';

/** The latest finished games, the latest first, without those that repeat another's moves. */
async function recentResults(count: number): Promise<Logged[]> {
  let trouble: Trouble | undefined;
  const results = await minesStore.loadResults((cause) => (trouble = cause));
  if (trouble && results.length === 0) throw new StorageError(trouble);
  return results
    .filter(({ kind }) => !logSpecOf(kind).repeatsMoves)
    .slice(-count)
    .reverse();
}

/** The ids of up to `count` such games and as many runs of Rush, the latest first. */
export async function recentGameAndRunIds(count: number): Promise<string[]> {
  const [games, runs] = await Promise.all([recentResults(count), rushStore().loadResults()]);
  return [...games, ...runs.slice(-count)]
    .sort((one, other) => other.endedAt - one.endedAt)
    .map(({ id }) => id);
}

/** The records of the latest games, where this device has their moves. */
export async function recentGames(count: number): Promise<GameRecord[]> {
  const results = await recentResults(count);
  const records = await Promise.all(results.map(({ id }) => minesStore.loadReplay(id)));
  return records.filter((record) => record !== undefined);
}
