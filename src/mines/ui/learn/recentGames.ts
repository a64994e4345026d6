import { StorageError, type Trouble } from '../../../storage/trouble';
import { logSpecOf } from '../../modes/mode';
import type { GameRecord } from '../../rules/move';
import { minesStore } from '../store';

/** The latest finished games, the latest first, without those that repeat another's moves. */
export async function recentGameIds(count: number): Promise<string[]> {
  let trouble: Trouble | undefined;
  const results = await minesStore.loadResults((cause) => (trouble = cause));
  if (trouble && results.length === 0) throw new StorageError(trouble);
  const latest = results
    .filter(({ kind }) => !logSpecOf(kind).repeatsMoves)
    .slice(-count)
    .reverse();
  return latest.map(({ id }) => id);
}

/** The records of those games, where this device has their moves. */
export async function recentGames(count: number): Promise<GameRecord[]> {
  const ids = await recentGameIds(count);
  const records = await Promise.all(ids.map((id) => minesStore.loadReplay(id)));
  return records.filter((record) => record !== undefined);
}
