import { range } from '../../lib/numbers';
import { cellBeside, type Cell } from '../rules/position';

/** The cells next to each cell. */
export function neighboursOf(side: number): Cell[][] {
  return range(side * side).map((cell) =>
    [-1, 1]
      .flatMap((step) => [cellBeside(cell, side, step, 0), cellBeside(cell, side, 0, step)])
      .filter((other) => other !== null),
  );
}

/** A table's key holds the cell of each of its tiles, in this many bits apiece. */
export function bitsPerCell(side: number): number {
  return side > 4 ? 5 : 4;
}

const maskOf = (cells: readonly Cell[]): number =>
  cells.reduce((mask, cell) => mask | (1 << cell), 0);

/**
 * Fills `costs` with the fewest moves of `tiles` that bring them home from each placing, when the
 * other tiles move for nothing. This is a breadth-first search back from the solved board.
 *
 * The gap roams freely between the tiles, so a placing keeps a bit mask of where the gap has been,
 * and all those cells are expanded at once. Each depth sweeps the keys in order, which the
 * processor's cache likes far better than a queue. `onPlacings` hears how many each depth found.
 */
export function fillPatternTable(
  costs: Uint8Array,
  side: number,
  tiles: readonly number[],
  onPlacings: (count: number) => void,
): void {
  const bits = bitsPerCell(side);
  const keyBits = bits * tiles.length;
  const cellMask = (1 << bits) - 1;
  const cells = range(side * side);
  const board = maskOf(cells);
  const firstColumn = maskOf(cells.filter((cell) => cell % side === 0));
  const around = Int32Array.from(neighboursOf(side), maskOf);
  const gapsSeen = new (side > 4 ? Int32Array : Uint16Array)(costs.length);
  // A placing is only ever met at odd depths or only at even, so no entry is overwritten unread.
  const dueAt = new Uint8Array(costs.length);

  function roam(from: number, free: number): number {
    for (let gaps = from; ;) {
      const sideways = ((gaps << 1) & ~firstColumn) | ((gaps & ~firstColumn) >> 1);
      const wider = (gaps | sideways | (gaps << side) | (gaps >> side)) & free;
      if (wider === gaps) return gaps;
      gaps = wider;
    }
  }

  function expand(key: number, depth: number): number {
    let free = board;
    for (let shift = 0; shift < keyBits; shift += bits) free ^= 1 << ((key >> shift) & cellMask);
    const gaps = (gapsSeen[key] = roam(gapsSeen[key], free));
    let found = 0;
    for (let shift = 0; shift < keyBits; shift += bits) {
      const from = (key >> shift) & cellMask;
      for (let targets = around[from] & gaps; targets !== 0; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets);
        const next = key + ((to - from) << shift);
        const seen = gapsSeen[next];
        if (seen & (1 << from)) continue;
        if (seen === 0) {
          costs[next] = depth;
          found++;
        }
        gapsSeen[next] = seen | (1 << from);
        dueAt[next] = depth + 1;
      }
    }
    return found;
  }

  const home = tiles.reduce((key, tile, slot) => key | ((tile - 1) << (slot * bits)), 0);
  gapsSeen[home] = 1 << (cells.length - 1);
  dueAt[home] = 1;
  onPlacings(1);
  for (let depth = 1; dueAt.includes(depth); depth++) {
    let found = 0;
    for (let key = dueAt.indexOf(depth); key >= 0; key = dueAt.indexOf(depth, key + 1)) {
      found += expand(key, depth);
    }
    onPlacings(found);
  }
}
