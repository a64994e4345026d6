import type { Budget } from './budget';
import type { Box, Slot } from './frontier';
import { logChoose } from './logs';

/** A choice that leads from one state to a later one, and places `mines` in some number of ways. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly mines: number;
  readonly logWays: number;
  /** How likely the real layout is to take this edge. Until it is weighed, 1 stands for "possible". */
  chance: number;
}

/** Layers of edges. Each path from state 0 to the last state is one way to make every choice. */
export type Diagram = readonly (readonly Edge[])[];

/** Enough for the need of any number, so that all numbers can take turns in the same slots. */
const LEAST_SLOT_BITS = 3;
/** A word of this many bits stays a small integer in every engine. */
const WORD_BITS = 30;
/** In a budget's units: an edge, and each word of the state that it leads to. */
const EDGE_COST = 20;
const WORD_COST = 4;

/**
 * Every arrangement of mines that a region's clues allow, with a layer for each box. Arrangements
 * that leave the half-done clues needing the same mines share a state, so they are never listed.
 * If the clues allow none, the layers stop short of the box at which that came to light.
 */
export function diagramOf(boxes: readonly Box[], budget: Budget): Diagram {
  const wordCount = assignSlots(boxes);
  const zeros = new Array<number>(wordCount).fill(0);
  const layers: Edge[][] = [];
  let states = zeros;
  let firstId = 0;
  for (const { cells, clues } of boxes) {
    const perMine = zeros.slice();
    const finished = zeros.slice();
    for (const clue of clues) {
      const { word, shift } = clue.slot;
      clue.ahead -= cells.length;
      perMine[word] += 1 << shift;
      if (clue.ahead === 0) finished[word] += clue.need << shift;
    }
    const count = states.length / wordCount;
    const next = new StateSet();
    const state = zeros.slice();
    const edges: Edge[] = [];
    for (let index = 0; index < count; index++) {
      const at = index * wordCount;
      let fewest = 0;
      let most = cells.length;
      for (const { need, slot, ahead } of clues) {
        const missing = need - ((states[at + slot.word] >> slot.shift) & ((1 << slot.bits) - 1));
        fewest = Math.max(fewest, missing - ahead);
        most = Math.min(most, missing);
      }
      for (let mines = fewest; mines <= most; mines++) {
        budget.spend(EDGE_COST + WORD_COST * wordCount);
        for (let word = 0; word < wordCount; word++) {
          state[word] = states[at + word] + mines * perMine[word] - finished[word];
        }
        const to = firstId + count + next.indexOf(state);
        const logWays = logChoose(cells.length, mines);
        edges.push({ from: firstId + index, to, mines, logWays, chance: 1 });
      }
    }
    if (edges.length === 0) return layers;
    layers.push(edges);
    states = next.words;
    firstId += count;
  }
  return withoutDeadEnds(layers, firstId);
}

/** Gives each clue a slot that is its own from its first box to its last. Gives the words used. */
function assignSlots(boxes: readonly Box[]): number {
  const free: Slot[] = [];
  let word = 0;
  let shift = 0;

  function slotFor(need: number): Slot {
    const bits = Math.max(32 - Math.clz32(need), LEAST_SLOT_BITS);
    const index = free.findLastIndex((slot) => slot.bits === bits);
    if (index >= 0) return free.splice(index, 1)[0];
    if (shift + bits > WORD_BITS) [word, shift] = [word + 1, 0];
    shift += bits;
    return { word, shift: shift - bits, bits };
  }

  for (const { cells, clues } of boxes) {
    for (const clue of clues) if (clue.ahead === clue.size) clue.slot = slotFor(clue.need);
    for (const clue of clues) {
      clue.ahead -= cells.length;
      if (clue.ahead > 0) continue;
      free.push(clue.slot);
      clue.ahead = clue.size;
    }
  }
  return word + 1;
}

/** The distinct states of one layer, laid end to end in `words`. */
class StateSet {
  readonly words: number[] = [];
  private readonly indexByHash = new Map<number, number>();

  /** Adds the state if it is new. */
  indexOf(state: readonly number[]): number {
    const { words, indexByHash } = this;
    let hash = 0;
    for (const word of state) hash = (Math.imul(hash, 0x2c9277b5) + word) | 0;
    for (; ; hash++) {
      const index = indexByHash.get(hash);
      if (index === undefined) break;
      let same = 0;
      while (same < state.length && state[same] === words[index * state.length + same]) same++;
      if (same === state.length) return index;
    }
    for (const word of state) words.push(word);
    indexByHash.set(hash, indexByHash.size);
    return indexByHash.size - 1;
  }
}

function withoutDeadEnds(layers: Edge[][], lastId: number): Diagram {
  const leadsToEnd = new Uint8Array(lastId + 1);
  leadsToEnd[lastId] = 1;
  for (let layer = layers.length - 1; layer >= 0; layer--) {
    layers[layer] = layers[layer].filter(({ to }) => leadsToEnd[to]);
    for (const { from } of layers[layer]) leadsToEnd[from] = 1;
  }
  return layers;
}
