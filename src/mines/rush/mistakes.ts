import { drillOn } from '../coach/exercise';
import type { Mistake } from '../coach/mistakes';
import { isWanted, type Search } from '../coach/mistakeSearch';
import type { Replay } from './records';
import { gameOf } from './run';

/** A run's misses as drills. A mistake's `move` is its place among them. */
export function mistakesOfRun(search: Search, { misses }: Replay): Mistake[] {
  return misses.flatMap((miss, move) =>
    isWanted(search, move)
      ? { gameId: search.gameId, move, drill: drillOn(gameOf(miss), false) }
      : [],
  );
}
