import type { Board } from '../rules/board';
import { cellCount, type Cell } from '../rules/field';
import { clueGraphOf } from './clueGraph';
import { Knowledge, MINED, SAFE } from './knowledge';
import { CHAIN, COUNT, LocalRules, SINGLE, STUCK, type GradeIndex } from './localRules';
import { Budget } from './odds/budget';
import { arrangementsOf, groupsOf, weighByCount, type Group } from './odds/weigh';

/** The most that making or grading one board may cost: about two seconds. */
export const BOARD_BUDGET = 40_000_000;

/**
 * Plays a board by logic alone. It holds the mines as the game does, and tells the rules a number
 * only once they have proved its cell safe. One instance can play many layouts of its mines.
 */
export class Playthrough {
  readonly knowledge: Knowledge;
  /** By cell: 1 for a mine. */
  readonly mines: Uint8Array;
  /** By clue id: how many mines the clue counts. */
  readonly numbers: Uint16Array;
  mineCount = 0;
  /** The hardest rule that has been needed since `begin`. */
  hardest: GradeIndex = SINGLE;
  /** In the units of a `Budget`. Once it is gone, the two hardest rules throw `TooMuchWork`. */
  budgetLeft = BOARD_BUDGET;
  private readonly isBlank: Uint8Array;
  private readonly rules: LocalRules;
  /** How many of the settled cells have been dug or flagged. */
  private played = 0;

  constructor(board: Omit<Board, 'mines' | 'start'>) {
    this.knowledge = new Knowledge(clueGraphOf(board, board.totals));
    this.rules = new LocalRules(this.knowledge);
    this.mines = new Uint8Array(cellCount(board));
    this.numbers = new Uint16Array(this.knowledge.states.length);
    this.isBlank = new Uint8Array(cellCount(board));
    for (const cell of board.blanks ?? []) this.isBlank[cell] = 1;
  }

  lay(mines: readonly Cell[]): void {
    this.mines.fill(0);
    this.numbers.fill(0);
    this.mineCount = 0;
    for (const mine of mines) this.toggleMine(mine);
  }

  toggleMine(cell: Cell): void {
    const { numbers } = this;
    const { starts, items } = this.knowledge.graph.cluesOfCell;
    const change = this.mines[cell] ? -1 : 1;
    this.mines[cell] += change;
    this.mineCount += change;
    for (let at = starts[cell], end = starts[cell + 1]; at < end; at++)
      numbers[items[at]] += change;
  }

  minedCells(): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.mines.length; cell++) if (this.mines[cell]) cells.push(cell);
    return cells;
  }

  /** Covers the board again, shows its totals and digs the `given` cells. */
  begin(...given: readonly Cell[]): void {
    const { knowledge, numbers } = this;
    knowledge.forget();
    for (let total = this.mines.length; total < numbers.length; total++) {
      knowledge.read(total, numbers[total]);
    }
    for (const cell of new Set(given)) knowledge.settle(cell, SAFE);
    this.played = 0;
    this.hardest = SINGLE;
  }

  /**
   * Plays on with the rules up to `ceiling`, and says whether they clear the board. A rule is used
   * only when all easier ones have run dry, which is what makes `hardest` the board's grade.
   */
  advance(ceiling: GradeIndex): boolean {
    const { knowledge, numbers, isBlank } = this;
    for (;;) {
      while (this.played < knowledge.settledCount) {
        const cell = knowledge.settled[this.played++];
        if (knowledge.states[cell] !== SAFE || isBlank[cell]) continue;
        // A flood is most of a sparse board, and its zeros need not wait for the rules.
        if (numbers[cell] === 0) knowledge.settleAll(cell, SAFE);
        else knowledge.read(cell, numbers[cell]);
      }
      if (knowledge.unknownCount === this.mineCount - knowledge.minesFound) return true;
      let rule = this.rules.step(ceiling);
      if (rule === STUCK && ceiling >= CHAIN) rule = this.stepByArrangements(ceiling);
      if (rule === STUCK) return false;
      if (rule > this.hardest) this.hardest = rule;
    }
  }

  private stepByArrangements(ceiling: GradeIndex): GradeIndex {
    const { knowledge, mineCount } = this;
    const budget = new Budget(this.budgetLeft);
    try {
      const regions = arrangementsOf(knowledge, budget);
      if (this.settleCertain(groupsOf(regions))) return CHAIN;
      if (ceiling < COUNT) return STUCK;
      const groups = weighByCount(knowledge, regions, mineCount, budget);
      return this.settleCertain(groups) ? COUNT : STUCK;
    } finally {
      this.budgetLeft -= budget.spent + 100 + this.mines.length / 4;
    }
  }

  private settleCertain(groups: readonly Group[]): boolean {
    const certain = groups.filter(({ chance }) => chance === 0 || chance === 1);
    for (const { cells, chance } of certain) {
      for (const cell of cells) this.knowledge.settle(cell, chance === 1 ? MINED : SAFE);
    }
    return certain.length > 0;
  }
}
