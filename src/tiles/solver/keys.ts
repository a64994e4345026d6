import { range } from '../../lib/numbers';
import { columnOf, rowOf } from '../rules/position';
import { offsetsOf, type Database } from './database';
import { bitsPerCell } from './patternTable';

/**
 * How a search keeps its keys into a database. A board mirrored in its main diagonal needs just as
 * many moves, so there are two sets of keys, the plain and then the mirrored, for two lower bounds.
 */
export interface Keys {
  readonly keys: Int32Array;
  /** Which key holds a tile, at `tile * 2`; and which holds its mirror image, just after. */
  readonly keyOf: Int32Array;
  /** What a tile in a cell adds to those keys, at `(tile * 32 + cell) * 2` and just after. */
  readonly termOf: Int32Array;
  /** Sets `keys` for the position that starts at `cells[from]`. */
  readonly load: (cells: Uint8Array, from: number) => void;
  /** The lower bound that the plain (0) or the mirrored (1) keys give. */
  readonly boundOf: (view: number) => number;
}

export function keysInto(database: Database): Keys {
  const { side, groups, costs } = database;
  const cellCount = side * side;
  const groupCount = groups.length;
  const offsets = offsetsOf(database);
  const mirror = (cell: number): number => columnOf(cell, side) * side + rowOf(cell, side);
  const keys = new Int32Array(groupCount * 2);
  const keyOf = new Int32Array(cellCount * 2);
  const termOf = new Int32Array(cellCount * 64);

  for (const [group, tiles] of groups.entries()) {
    for (const [slot, tile] of tiles.entries()) {
      const image = mirror(tile - 1) + 1;
      keyOf[tile * 2] = group;
      keyOf[image * 2 + 1] = groupCount + group;
      for (const cell of range(cellCount)) {
        const term = cell << (slot * bitsPerCell(side));
        termOf[(tile * 32 + cell) * 2] = termOf[(image * 32 + mirror(cell)) * 2 + 1] = term;
      }
    }
  }

  return {
    keys,
    keyOf,
    termOf,
    load(cells, from) {
      // The gap is in no group: its terms are all 0.
      for (let group = 0; group < groupCount; group++) {
        keys[group] = keys[groupCount + group] = offsets[group];
      }
      for (let cell = 0; cell < cellCount; cell++) {
        const tile = cells[from + cell];
        keys[keyOf[tile * 2]] += termOf[(tile * 32 + cell) * 2];
        keys[keyOf[tile * 2 + 1]] += termOf[(tile * 32 + cell) * 2 + 1];
      }
    },
    boundOf(view) {
      let sum = 0;
      for (let group = 0; group < groupCount; group++)
        sum += costs[keys[view * groupCount + group]];
      return sum;
    },
  };
}
