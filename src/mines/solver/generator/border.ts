import type { Cell } from '../../rules/field';
import type { Knowledge } from '../knowledge';

/**
 * The settled cells that touch an unknown one, in one pass over a board. They are kept as bits,
 * because to search the whole board for them would be most of the cost of a repair.
 */
export class Border {
  private readonly knowledge: Knowledge;
  private readonly words: Int32Array;
  /** How many of the settled cells have been taken in. */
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
  cellsIn(state: number): Cell[] {
    const { words } = this;
    const { settled, settledCount, states, unknowns } = this.knowledge;
    for (; this.taken < settledCount; this.taken++) {
      const cell = settled[this.taken];
      if (unknowns[cell] !== 0) words[cell >> 5] |= 1 << (cell & 31);
    }
    const cells: Cell[] = [];
    for (let word = 0; word < words.length; word++) {
      for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
        const lowest = bits & -bits;
        const cell = 32 * word + 31 - Math.clz32(lowest);
        if (unknowns[cell] === 0) words[word] ^= lowest;
        else if (states[cell] === state) cells.push(cell);
      }
    }
    return cells;
  }
}
