import { CLUE, MASK_ROW, MINED, SAFE, SIZE_OF, type Knowledge, type Spot } from './knowledge';
import { SpotStack } from './spotStack';

/** A grade's place in `GRADES`. */
export type Rung = number;

export const STUCK = -1;
export const SINGLE = 0;
export const SUBSET = 1;
export const OVERLAP = 2;
export const CHAIN = 3;
export const COUNT = 4;

/**
 * The rules that read one number or two. A clue that a rule can do nothing with is passed up to
 * the next rule, and is not looked at again until something around it changes.
 */
export class LocalRules {
  private readonly knowledge: Knowledge;
  private readonly forSubset: SpotStack;
  private readonly forOverlap: SpotStack;

  constructor(knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.forSubset = new SpotStack(knowledge.states.length);
    this.forOverlap = new SpotStack(knowledge.states.length);
  }

  /** Takes one step by the easiest rule that has one, up to `ceiling`. Gives its rung, or `STUCK`. */
  step(ceiling: Rung): Rung {
    const { knowledge, forSubset, forOverlap } = this;
    while (knowledge.changed.length > 0) {
      if (this.trySingle(knowledge.changed.pop())) return SINGLE;
    }
    while (ceiling >= SUBSET && forSubset.length > 0) {
      const clue = forSubset.pop();
      if (this.tryPairs(clue, SUBSET)) return SUBSET;
      forOverlap.push(clue);
    }
    while (ceiling >= OVERLAP && forOverlap.length > 0) {
      if (this.tryPairs(forOverlap.pop(), OVERLAP)) return OVERLAP;
    }
    return STUCK;
  }

  private trySingle(clue: Spot): boolean {
    const { knowledge } = this;
    const mask = knowledge.unknowns[clue];
    const need = knowledge.needs[clue];
    if (need < 0 || need > SIZE_OF[mask]) throw knowledge.contradictionAt(clue);
    if (mask === 0) return false;
    if (need > 0 && need < SIZE_OF[mask]) {
      this.forSubset.push(clue);
      return false;
    }
    knowledge.settleAround(clue, mask, need === 0 ? SAFE : MINED);
    return true;
  }

  /**
   * Where one number needs more mines than another by just as many cells as it alone touches, those
   * cells are mines, and the cells that only the other touches are safe. Two numbers prove no more.
   */
  private tryPairs(clue: Spot, rung: Rung): boolean {
    const { knowledge } = this;
    const { states, unknowns, needs, stride } = knowledge;
    const mask = unknowns[clue];
    if (mask === 0 || states[clue] !== CLUE) return false;
    for (let down = -2; down <= 2; down++) {
      for (let across = -2; across <= 2; across++) {
        const other = clue + down * stride + across;
        if (states[other] !== CLUE) continue;
        const shift = down * MASK_ROW + across;
        const own = mask & ~shifted(unknowns[other], shift);
        if (own === mask) continue;
        const others = unknowns[other] & ~shifted(mask, -shift);
        if ((own | others) === 0 || (rung === SUBSET && own !== 0 && others !== 0)) continue;
        const surplus = needs[clue] - needs[other];
        const ownAreMines = surplus === SIZE_OF[own];
        if (!ownAreMines && -surplus !== SIZE_OF[others]) continue;
        knowledge.settleAround(clue, own, ownAreMines ? MINED : SAFE);
        knowledge.settleAround(other, others, ownAreMines ? SAFE : MINED);
        // Its remaining partners have not been tried.
        knowledge.changed.push(clue);
        return true;
      }
    }
    return false;
  }
}

function shifted(mask: number, bits: number): number {
  return bits < 0 ? mask >> -bits : mask << bits;
}
