import type { Budget } from './budget';
import type { Box } from './frontier';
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

/** A state gives each half-done clue three bits: the mines that it has so far, at most 7. */
const SLOT_BITS = 3;
const SLOTS_PER_WORD = 10;
/** In units of work: an edge, and each word of the state that it leads to. */
const EDGE_COST = 20;
const WORD_COST = 4;

/**
 * Every arrangement of mines that a region's clues allow, with a layer for each box. Arrangements
 * that leave the half-done clues needing the same mines share a state, so they are never listed.
 * If the clues allow none, the layers stop short of the box at which that came to light.
 */
export function diagramOf(boxes: readonly Box[], budget: Budget): Diagram {
  const wordCount = Math.ceil(assignSlots(boxes) / SLOTS_PER_WORD);
  const blank = new Array<number>(wordCount).fill(0);
  const layers: Edge[][] = [];
  let states = blank;
  let firstId = 0;
  for (const { spots, clues } of boxes) {
    const perMine = blank.slice();
    const finished = blank.slice();
    for (const clue of clues) {
      clue.ahead -= spots.length;
      perMine[wordOf(clue.slot)] += 1 << shiftOf(clue.slot);
      if (clue.ahead === 0) finished[wordOf(clue.slot)] += clue.need << shiftOf(clue.slot);
    }
    const count = states.length / wordCount;
    const next = new StateSet();
    const state = blank.slice();
    const edges: Edge[] = [];
    for (let index = 0; index < count; index++) {
      const at = index * wordCount;
      let fewest = 0;
      let most = spots.length;
      for (const { need, slot, ahead } of clues) {
        const missing = need - ((states[at + wordOf(slot)] >> shiftOf(slot)) & 0b111);
        fewest = Math.max(fewest, missing - ahead);
        most = Math.min(most, missing);
      }
      for (let mines = fewest; mines <= most; mines++) {
        budget.spend(EDGE_COST + WORD_COST * wordCount);
        for (let word = 0; word < wordCount; word++) {
          state[word] = states[at + word] + mines * perMine[word] - finished[word];
        }
        const to = firstId + count + next.indexOf(state);
        const logWays = logChoose(spots.length, mines);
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

/** Gives each clue a slot that is its own from its first box to its last. Gives the slots used. */
function assignSlots(boxes: readonly Box[]): number {
  const free: number[] = [];
  let used = 0;
  for (const { spots, clues } of boxes) {
    for (const clue of clues) if (clue.ahead === clue.size) clue.slot = free.pop() ?? used++;
    for (const clue of clues) {
      clue.ahead -= spots.length;
      if (clue.ahead > 0) continue;
      free.push(clue.slot);
      clue.ahead = clue.size;
    }
  }
  return used;
}

function wordOf(slot: number): number {
  return Math.floor(slot / SLOTS_PER_WORD);
}

function shiftOf(slot: number): number {
  return (slot % SLOTS_PER_WORD) * SLOT_BITS;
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
