import type { Random } from '../../../lib/random';
import type { BoardShape } from '../../rules/board';
import { GRADES, type Grade } from '../../rules/grade';
import type { Cell } from '../../rules/field';
import { bbbvPartsOf } from '../../rules/bbbv';
import { randomLayout, type StartedBoard } from '../layout';
import { OVERLAP } from '../localRules';
import { TooMuchWork } from '../odds/budget';
import { Playthrough, BOARD_BUDGET } from '../playthrough';
import { Border } from './border';
import { gradeNotFound, obstacleTo, noBoardFound } from './refusals';
import { gatherInCorner, repair, restoreCount } from './repair';

export interface GradedBoard {
  readonly board: StartedBoard;
  readonly grade: Grade;
}

/** The cost after which a grade is taken to be too rare to turn up by chance. */
const RARE_GRADE_COST = BOARD_BUDGET / 20;
/** The budget for looking for a board of any grade, to tell why a request has failed. */
const ANY_GRADE_BUDGET = BOARD_BUDGET / 2;
const MOST_PASSES = 200;
/** A repair is cheaper than the hardest rules, so a pass does without them after this many. */
const THOROUGH_REPAIRS = 2;
const ENDGAME = 40;

/** Makes no-guess boards of one shape, on any field, and of exactly one grade if that is given. */
export class BoardGenerator {
  private readonly shape: BoardShape;
  private readonly grade?: Grade;
  private readonly random: Random;
  private readonly playthrough: Playthrough;
  private readonly border: Border;
  private hasMetOtherGrade = false;

  constructor(shape: BoardShape, random: Random, grade?: Grade) {
    this.shape = shape;
    this.grade = grade;
    this.random = random;
    this.playthrough = new Playthrough(shape);
    this.border = new Border(this.playthrough.knowledge);
  }

  /** Throws a `Refusal`, which names the cause and says what would work, if it finds no board. */
  next(): GradedBoard {
    const { shape, grade, random } = this;
    const obstacle = obstacleTo(shape, grade);
    if (obstacle) throw obstacle;
    const found = this.search(BOARD_BUDGET);
    if (found) return found;
    // A grade narrows the rules, so a search that met no board at all may still have it to blame.
    const isGradeToBlame =
      grade &&
      (this.hasMetOtherGrade || new BoardGenerator(shape, random).search(ANY_GRADE_BUDGET));
    throw isGradeToBlame ? gradeNotFound(shape) : noBoardFound(shape);
  }

  private search(budget: number): GradedBoard | undefined {
    const { shape, playthrough, random } = this;
    playthrough.budgetLeft = budget;
    while (playthrough.budgetLeft > 0) {
      const layout = randomLayout(shape, random);
      playthrough.lay(layout.mines);
      if (budget - playthrough.budgetLeft > RARE_GRADE_COST)
        gatherInCorner(playthrough, layout, random);
      if (!this.repairLayout(layout.start)) continue;
      const grade = GRADES[playthrough.hardest];
      if (this.grade && grade !== this.grade) {
        this.hasMetOtherGrade = true;
        continue;
      }
      const board = { ...layout, mines: playthrough.minedCells() };
      // A board that its opening clears would be won before the player had moved.
      if (grade !== 'single' || bbbvPartsOf(board).bbbv > 1) return { board, grade };
    }
  }

  /**
   * Repairs the layout until it needs no guess, and says whether that came about. A repair changes
   * numbers that earlier steps relied on, so only a pass that needs none proves anything.
   */
  private repairLayout(start: Cell): boolean {
    const { shape, playthrough, random } = this;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      playthrough.begin(start);
      playthrough.budgetLeft -= 100 + playthrough.mines.length;
      this.border.clear();
      let repairs = 0;
      for (; !this.advance(repairs); repairs++) {
        if (playthrough.budgetLeft < 0) return false;
        if (!repair(playthrough, this.border, shape.mineCount, random)) return false;
      }
      if (repairs === 0) return true;
      restoreCount(playthrough, shape.mineCount, start, random);
    }
    return false;
  }

  private advance(repairs: number): boolean {
    const ceiling = GRADES.indexOf(this.grade ?? 'count');
    // The count only helps with the last few cells, which are too precious to repair if it is wanted.
    const isEndgame = this.grade === 'count' && this.playthrough.knowledge.unknownCount < ENDGAME;
    const isThorough = repairs < THOROUGH_REPAIRS || isEndgame;
    try {
      return this.playthrough.advance(isThorough ? ceiling : Math.min(ceiling, OVERLAP));
    } catch (error) {
      if (error instanceof TooMuchWork) return false;
      throw error;
    }
  }
}
