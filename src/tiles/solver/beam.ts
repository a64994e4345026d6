import { GAP, type Cell, type Position } from '../rules/position';
import type { Database } from './database';
import { keysInto } from './keys';
import { neighboursOf } from './patternTable';

/** A move is packed as its parent's place in the beam, shifted by this, plus the cell pushed. */
const CELL_BITS = 5;
const CELL_MASK = 31;
const SEEN_BITS = 20;

/**
 * A short solution of an unsolved position, by beam search: breadth first, but keeping only the
 * `width` most promising positions at each depth. Null if it finds none of under `under` moves.
 */
export function shortRoute(
  position: Position,
  database: Database,
  width: number,
  under: number,
): Cell[] | null {
  const { costs, side, groups } = database;
  const { keys, keyOf, termOf, load, boundOf } = keysInto(database);
  const neighbours = neighboursOf(side);
  const size = position.length;
  /** Hashes of positions met lately. A clash costs the beam one position, which it can spare. */
  const seen = new Int32Array(2 ** SEEN_BITS);
  /** For each depth, the move that led to each position of the beam. */
  const layers = [[position.indexOf(GAP)]];
  let beam = new Uint8Array(width * size);
  let nextBeam = new Uint8Array(width * size);
  beam.set(position);

  function changeIn(view: number, tile: number, from: Cell, to: Cell): number {
    return termOf[(tile * 32 + to) * 2 + view] - termOf[(tile * 32 + from) * 2 + view];
  }

  function costOfMove(view: number, tile: number, from: Cell, to: Cell): number {
    const key = keys[keyOf[tile * 2 + view]];
    return costs[key + changeIn(view, tile, from, to)] - costs[key];
  }

  function isNewAfter(tile: number, from: Cell, to: Cell): boolean {
    let hash = 0;
    for (let group = 0; group < groups.length; group++) {
      const change = group === keyOf[tile * 2] ? changeIn(0, tile, from, to) : 0;
      hash = Math.imul(hash ^ (hash >>> 15) ^ (keys[group] + change), 0x9e3779b1);
    }
    const slot = hash >>> (32 - SEEN_BITS);
    if (seen[slot] === hash) return false;
    seen[slot] = hash;
    return true;
  }

  /** Every move out of the beam, sorted into buckets by the sum of the two bounds after it. */
  function movesByScore(layer: readonly number[]): number[][] {
    const buckets: number[][] = [];
    for (let parent = 0; parent < layer.length; parent++) {
      load(beam, parent * size);
      const score = boundOf(0) + boundOf(1);
      const gap = layer[parent] & CELL_MASK;
      for (const cell of neighbours[gap]) {
        const tile = beam[parent * size + cell];
        const next = score + costOfMove(0, tile, cell, gap) + costOfMove(1, tile, cell, gap);
        if (next > 0 && !isNewAfter(tile, cell, gap)) continue;
        (buckets[next] ??= []).push((parent << CELL_BITS) | cell);
      }
    }
    return buckets;
  }

  function advance(layer: readonly number[], moves: number[]): void {
    for (let child = 0; child < moves.length; child++) {
      const parent = moves[child] >> CELL_BITS;
      const cell = moves[child] & CELL_MASK;
      for (let at = 0; at < size; at++) nextBeam[child * size + at] = beam[parent * size + at];
      nextBeam[child * size + (layer[parent] & CELL_MASK)] = beam[parent * size + cell];
      nextBeam[child * size + cell] = GAP;
    }
    [beam, nextBeam] = [nextBeam, beam];
    layers.push(moves);
  }

  function routeEndingIn(lastMove: number): Cell[] {
    const route: Cell[] = [];
    let move = lastMove;
    for (const layer of layers.toReversed()) {
      route.unshift(move & CELL_MASK);
      move = layer[move >> CELL_BITS];
    }
    return route;
  }

  while (layers.length < under) {
    const layer = layers[layers.length - 1];
    const buckets = movesByScore(layer);
    if (buckets[0]) return routeEndingIn(buckets[0][0]);
    advance(layer, ([] as number[]).concat(...buckets.filter(Boolean)).slice(0, width));
  }
  return null;
}
