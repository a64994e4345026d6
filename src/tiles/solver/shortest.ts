import { GAP, type Cell, type Position } from '../rules/position';
import type { Database } from './database';
import { keysInto } from './keys';
import { neighboursOf } from './patternTable';

/** Positions expanded between calls of `shouldStop`: a few milliseconds' work. */
const CHECK_EVERY = 50_000;

/**
 * The shortest solution as the cells to push, by IDA*: depth-first searches that each allow two
 * more moves than the last. `shouldStop` hears how many moves are by now proved to be needed, and
 * may end the search, which then gives null.
 */
export function shortestRoute(
  position: Position,
  database: Database,
  shouldStop: (atLeast: number) => boolean,
): Cell[] | null {
  const { costs, side } = database;
  const { keys, keyOf, termOf, load, boundOf } = keysInto(database);
  const neighbours = neighboursOf(side);
  const cells = Uint8Array.from(position);
  const route: Cell[] = [];
  let untilCheck = CHECK_EVERY;
  let stopped = false;

  /** Whether the search is over. `plain` and `mirrored` are the lower bounds of this position. */
  function search(gap: Cell, last: Cell, left: number, plain: number, mirrored: number): boolean {
    if (plain === 0) return true;
    if (--untilCheck === 0) {
      untilCheck = CHECK_EVERY;
      if ((stopped = shouldStop(limit))) return true;
    }
    const around = neighbours[gap];
    for (let index = 0; index < around.length; index++) {
      const cell = around[index];
      if (cell === last) continue;
      const tile = cells[cell];
      const from = (tile * 32 + cell) * 2;
      const to = (tile * 32 + gap) * 2;

      const plainAt = keyOf[tile * 2];
      const plainKey = keys[plainAt];
      const nextPlainKey = plainKey + termOf[to] - termOf[from];
      const nextPlain = plain + costs[nextPlainKey] - costs[plainKey];
      if (nextPlain >= left) continue;

      const mirroredAt = keyOf[tile * 2 + 1];
      const mirroredKey = keys[mirroredAt];
      const nextMirroredKey = mirroredKey + termOf[to + 1] - termOf[from + 1];
      const nextMirrored = mirrored + costs[nextMirroredKey] - costs[mirroredKey];
      if (nextMirrored >= left) continue;

      cells[gap] = tile;
      keys[plainAt] = nextPlainKey;
      keys[mirroredAt] = nextMirroredKey;
      if (search(cell, gap, left - 1, nextPlain, nextMirrored)) {
        route.unshift(cell);
        return true;
      }
      cells[cell] = tile;
      keys[plainAt] = plainKey;
      keys[mirroredAt] = mirroredKey;
    }
    return false;
  }

  load(cells, 0);
  // Every solution of a position has the parity of its bounds, so odd steps would find nothing.
  let limit = Math.max(boundOf(0), boundOf(1));
  while (!search(position.indexOf(GAP), -1, limit, boundOf(0), boundOf(1))) limit += 2;
  return stopped ? null : route;
}
