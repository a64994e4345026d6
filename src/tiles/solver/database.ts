import type { Side } from '../rules/position';
import { bitsPerCell, fillPatternTable } from './patternTable';

/** The tiles, split into groups. No move counts in two groups, so their costs can be added. */
export interface Partition {
  readonly side: Side;
  readonly groups: readonly (readonly number[])[];
}

/** A partition drawn as the solved board, with the same letter on the tiles of one group. */
function drawn(side: Side, picture: string): Partition {
  const letters = [...picture.replaceAll(' ', '')];
  const groups = [...new Set(letters)].map((group) =>
    letters.flatMap((letter, cell) => (letter === group ? [cell + 1] : [])),
  );
  return { side, groups };
}

/** These build in a fraction of a second. Compact groups give the highest bounds. */
export const QUICK_PARTITIONS: Readonly<Record<Side, Partition>> = {
  3: drawn(3, 'aab aab bb'),
  4: drawn(4, 'aaaa bacc bbcc bbc'),
  5: drawn(5, 'aaabb cadbb ccdde cfdee fffe'),
};

/** This takes seconds to build, and then proves a 4×4 board several times faster. */
export const LARGE_PARTITION = drawn(4, 'accc aabb aabb abb');

/** An additive pattern database (Korf and Felner, 2002): a table of costs for each group. */
export interface Database extends Partition {
  /** The groups' tables, end to end. Keys are not packed, so that a move is one addition. */
  readonly costs: Uint8Array<ArrayBuffer>;
}

/** Where each group's table starts in `costs`, and last of all where they end. */
export function offsetsOf({ side, groups }: Partition): number[] {
  const offsets = [0];
  for (const [group, tiles] of groups.entries()) {
    offsets.push(offsets[group] + 2 ** (bitsPerCell(side) * tiles.length));
  }
  return offsets;
}

/** `onProgress` hears the share that is done, from 0 to 1. */
export function buildDatabase(partition: Partition, onProgress: (done: number) => void): Database {
  const { side, groups } = partition;
  const offsets = offsetsOf(partition);
  const costs = new Uint8Array(offsets[groups.length]);
  const placings = groups
    .map((tiles) => tiles.reduce((ways, _, slot) => ways * (side * side - slot), 1))
    .reduce((sum, ways) => sum + ways);
  let found = 0;
  for (const [group, tiles] of groups.entries()) {
    fillPatternTable(costs.subarray(offsets[group], offsets[group + 1]), side, tiles, (count) =>
      onProgress((found += count) / placings),
    );
  }
  return { ...partition, costs };
}
