import type { Knowledge, Spot } from '../knowledge';

/**
 * The settled spots that touch an unknown one, in one pass over a board. They are kept as bits,
 * because to search the whole board for them would be most of the cost of a repair.
 */
export class Border {
  private readonly knowledge: Knowledge;
  private readonly words: Int32Array;
  /** How many of the settled spots have been taken in. */
  private taken = 0;

  constructor(knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.words = new Int32Array(Math.ceil(knowledge.states.length / 32));
  }

  clear(): void {
    this.words.fill(0);
    this.taken = 0;
  }

  /** Those that are in some state, in reading order. */
  spotsIn(state: number): Spot[] {
    const { words } = this;
    const { settled, settledCount, states, unknowns } = this.knowledge;
    for (; this.taken < settledCount; this.taken++) {
      const spot = settled[this.taken];
      if (unknowns[spot] !== 0) words[spot >> 5] |= 1 << (spot & 31);
    }
    const spots: Spot[] = [];
    for (let word = 0; word < words.length; word++) {
      for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
        const lowest = bits & -bits;
        const spot = 32 * word + 31 - Math.clz32(lowest);
        if (unknowns[spot] === 0) words[word] ^= lowest;
        else if (states[spot] === state) spots.push(spot);
      }
    }
    return spots;
  }
}
