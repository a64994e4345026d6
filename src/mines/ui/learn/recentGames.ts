import type { GameRecord } from '../../rules/move';
import { minesStore } from '../store';

/** The latest finished games, the latest first. Practice is left out, as it repeats their moves. */
export async function recentGames(count: number): Promise<GameRecord[]> {
  const results = await minesStore.loadResults();
  const latest = results
    .filter(({ kind }) => kind !== 'practice')
    .slice(-count)
    .reverse();
  return recordsOf(latest.map(({ id }) => id));
}

export async function recordsOf(ids: readonly string[]): Promise<GameRecord[]> {
  const records = await Promise.all(ids.map((id) => minesStore.loadReplay(id)));
  return records.filter((record) => record !== undefined);
}
