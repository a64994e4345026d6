import type { Cell, Size } from '../rules/field';
import { Knowledge, MINED, SAFE, type Spot } from './knowledge';
import { CHAIN, COUNT, LocalRules, SINGLE, STUCK, type Rung } from './localRules';
import { Budget } from './odds/budget';
import { arrangementsOf, groupsOf, weighByCount, type Group } from './odds/weigh';

/** The most work that making or grading one board may take: about two seconds. */
export const TASK_LIMIT = 40_000_000;

/**
 * Plays a board by logic alone. It holds the mines as the game does, and tells the rules a number
 * only once they have proved its cell safe. One instance can play many boards of its size.
 */
export class Playthrough {
  readonly knowledge: Knowledge;
  /** By spot: 1 for a mine, and how many mines are next to it. */
  readonly mines: Uint8Array;
  readonly numbers: Uint8Array;
  mineCount = 0;
  /** The hardest rule that has been needed since `begin`. */
  hardest: Rung = SINGLE;
  /** In the units of a `Budget`. Once it is gone, the two hardest rules throw `TooMuchWork`. */
  workLeft = TASK_LIMIT;
  private readonly rules: LocalRules;
  /** How many of the settled spots have been dug or flagged. */
  private played = 0;

  constructor(size: Size) {
    this.knowledge = new Knowledge(size);
    this.rules = new LocalRules(this.knowledge);
    this.mines = new Uint8Array(this.knowledge.states.length);
    this.numbers = new Uint8Array(this.mines.length);
  }

  lay(mines: readonly Cell[]): void {
    this.mines.fill(0);
    this.numbers.fill(0);
    this.mineCount = 0;
    for (const mine of mines) this.toggleMine(this.knowledge.spotOf(mine));
  }

  toggleMine(spot: Spot): void {
    const change = this.mines[spot] ? -1 : 1;
    this.mines[spot] += change;
    this.mineCount += change;
    for (let side = 0; side < 8; side++) this.numbers[spot + this.knowledge.around[side]] += change;
  }

  minedCells(): Cell[] {
    const cells: Cell[] = [];
    for (let spot = 0; spot < this.mines.length; spot++) {
      if (this.mines[spot]) cells.push(this.knowledge.cellOf(spot));
    }
    return cells;
  }

  /** Covers the board again and digs `start`. */
  begin(start: Cell): void {
    this.knowledge.forget();
    this.knowledge.settle(this.knowledge.spotOf(start), SAFE);
    this.played = 0;
    this.hardest = SINGLE;
  }

  /**
   * Plays on with the rules up to `ceiling`, and says whether they clear the board. A rule is used
   * only when all easier ones have run dry, which is what makes `hardest` the board's grade.
   */
  advance(ceiling: Rung): boolean {
    const { knowledge } = this;
    for (;;) {
      while (this.played < knowledge.settledCount) {
        const spot = knowledge.settled[this.played++];
        if (knowledge.states[spot] !== SAFE) continue;
        // A flood is most of a sparse board, and its zeros need not wait for the rules.
        if (this.numbers[spot] === 0) knowledge.settleAround(spot, knowledge.unknowns[spot], SAFE);
        else knowledge.reveal(spot, this.numbers[spot]);
      }
      if (knowledge.unknownCount === this.mineCount - knowledge.minesFound) return true;
      let rung = this.rules.step(ceiling);
      if (rung === STUCK && ceiling >= CHAIN) rung = this.stepByArrangements(ceiling);
      if (rung === STUCK) return false;
      if (rung > this.hardest) this.hardest = rung;
    }
  }

  private stepByArrangements(ceiling: Rung): Rung {
    const { knowledge, mineCount } = this;
    const budget = new Budget(this.workLeft);
    try {
      const regions = arrangementsOf(knowledge, budget);
      if (this.settleCertain(groupsOf(regions))) return CHAIN;
      if (ceiling < COUNT) return STUCK;
      const groups = weighByCount(knowledge, regions, mineCount, budget);
      return this.settleCertain(groups) ? COUNT : STUCK;
    } finally {
      this.workLeft -= budget.spent + 100 + this.mines.length / 4;
    }
  }

  private settleCertain(groups: readonly Group[]): boolean {
    const certain = groups.filter(({ chance }) => chance === 0 || chance === 1);
    for (const { spots, chance } of certain) {
      for (const spot of spots) this.knowledge.settle(spot, chance === 1 ? MINED : SAFE);
    }
    return certain.length > 0;
  }
}
