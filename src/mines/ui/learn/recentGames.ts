import { StorageError, type Trouble } from '../../../storage/trouble';
import { logSpecOf } from '../../modes/mode';
import type { GameRecord } from '../../rules/move';
import { minesStore } from '../store';

/** The latest finished games, the latest first, without those that repeat another's moves. */
export async function recentGames(count: number): Promise<GameRecord[]> {
  let trouble: Trouble | undefined;
  const results = await minesStore.loadResults((cause) => (trouble = cause));
  if (trouble && results.length === 0) throw new StorageError(trouble);
  const latest = results
    .filter(({ kind }) => !logSpecOf(kind).repeatsMoves)
    .slice(-count)
    .reverse();
  return recordsOf(latest.map(({ id }) => id));
}

export async function recordsOf(ids: readonly string[]): Promise<GameRecord[]> {
  const records = await Promise.all(ids.map((id) => minesStore.loadReplay(id)));
  return records.filter((record) => record !== undefined);
}
