import { counted } from '../../../lib/format';
import type { Random } from '../../../lib/random';
import { Refusal } from '../../../lib/refusal';
import type { BoardShape } from '../../rules/board';
import { GRADES, type Grade } from '../../rules/grade';
import { cellCount, type Cell } from '../../rules/grid';
import { workOf } from '../../rules/work';
import { randomLayout, START_AREA, type StartedBoard } from '../layout';
import { OVERLAP } from '../localRules';
import { TooMuchWork } from '../odds/budget';
import { Playthrough } from '../playthrough';
import { huddle, repair, restoreCount } from './repair';

export interface GradedBoard {
  readonly board: StartedBoard;
  readonly grade: Grade;
}

/** The work after which a request is given up: a few seconds. No clock takes part. */
const WORK_LIMIT = 40_000_000;
/** The work after which a grade is taken to be too rare to turn up by chance. */
const PATIENCE = WORK_LIMIT / 20;
const MOST_PASSES = 200;
/** A repair is cheaper than the hardest rules, so a pass does without them after this many. */
const THOROUGH_REPAIRS = 2;
const ENDGAME = 40;

/** Makes no-guess boards of one shape, and of exactly one grade if that is given. */
export class BoardGenerator {
  private readonly shape: BoardShape;
  private readonly grade?: Grade;
  private readonly random: Random;
  private readonly playthrough: Playthrough;

  constructor(shape: BoardShape, random: Random, grade?: Grade) {
    this.shape = shape;
    this.grade = grade;
    this.random = random;
    this.playthrough = new Playthrough(shape);
  }

  /** Throws a `Refusal`, which says what would work, if it finds no board. */
  next(): GradedBoard {
    const { shape, playthrough, random } = this;
    const hasRoom = shape.mineCount <= cellCount(shape) - START_AREA;
    playthrough.work = 0;
    while (hasRoom && playthrough.work < WORK_LIMIT) {
      const layout = randomLayout(shape, random);
      playthrough.lay(layout.mines);
      if (playthrough.work > PATIENCE) huddle(playthrough, layout, random);
      if (!this.mend(layout.start)) continue;
      const grade = GRADES[playthrough.hardest];
      if (this.grade && grade !== this.grade) continue;
      const board = { ...layout, mines: playthrough.minedCells() };
      // A board that its opening clears would be won before the player had moved.
      if (grade !== 'single' || workOf(board).bbbv > 1) return { board, grade };
    }
    throw refusalOf(shape, this.grade);
  }

  /**
   * Repairs the layout until it needs no guess, and says whether that came about. A repair changes
   * numbers that earlier steps relied on, so only a pass that needs none proves anything.
   */
  private mend(start: Cell): boolean {
    const { shape, playthrough, random } = this;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      playthrough.begin(start);
      let repairs = 0;
      for (; !this.advance(repairs); repairs++) {
        if (playthrough.work > WORK_LIMIT) return false;
        repair(playthrough, shape.mineCount, random);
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

function refusalOf(shape: BoardShape, grade?: Grade): Refusal {
  const { width, height, mineCount } = shape;
  const subject = `${width}×${height} board with ${counted(mineCount, 'mine')}`;
  const most = Math.floor(cellCount(shape) * 0.3);
  if (mineCount > most || !grade) {
    return new Refusal(`No ${subject} was found that needs no guess; try ${most} mines or fewer.`);
  }
  const plenty = Math.ceil(cellCount(shape) / 5);
  return new Refusal(`No ${subject} was found at that grade; try ${plenty} mines, or any grade.`);
}
