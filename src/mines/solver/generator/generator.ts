import { randomBelow, type Random } from '../../../lib/random';
import { Refusal } from '../../../lib/refusal';
import type { BoardShape } from '../../rules/board';
import { GRADES, type Grade } from '../../rules/grade';
import { cellCount, distance, type Cell } from '../../rules/grid';
import { randomLayout, START_AREA, type StartedBoard } from '../layout';
import { OVERLAP, type Rung } from '../localRules';
import { Playthrough } from '../playthrough';
import { repair } from './repair';

export interface GradedBoard {
  readonly board: StartedBoard;
  readonly grade: Grade;
}

const WORK_LIMIT = 60_000_000;
const MOST_PASSES = 200;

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

  next(): GradedBoard {
    const { shape, playthrough } = this;
    if (shape.mineCount > cellCount(shape) - START_AREA) throw new Refusal('Try fewer mines.');
    playthrough.work = 0;
    while (playthrough.work < WORK_LIMIT) {
      const { mines, start } = randomLayout(shape, this.random);
      playthrough.lay(mines);
      if (!this.mend(start, this.grade ? GRADES.indexOf(this.grade) : OVERLAP)) continue;
      const grade = GRADES[playthrough.hardest];
      if (grade === (this.grade ?? grade)) return { board: this.boardFrom(start), grade };
    }
    throw new Refusal('No such board was found. Try fewer mines or another grade.');
  }

  private mend(start: Cell, ceiling: Rung): boolean {
    const { shape, playthrough, random } = this;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      playthrough.begin(start);
      if (playthrough.advance(ceiling)) return true;
      do {
        if (playthrough.work > WORK_LIMIT) return false;
        repair(playthrough, shape.mineCount, random);
      } while (!playthrough.advance(ceiling));
      this.restoreCount(start);
    }
    return false;
  }

  private restoreCount(start: Cell): void {
    const { shape, playthrough, random } = this;
    while (playthrough.mineCount !== shape.mineCount) {
      const cell = randomBelow(random, cellCount(shape));
      const spot = playthrough.knowledge.spotOf(cell);
      const isMine = playthrough.mines[spot] === 1;
      const hasTooMany = playthrough.mineCount > shape.mineCount;
      if (isMine === hasTooMany && distance(shape, cell, start) >= 2) playthrough.toggleMine(spot);
    }
  }

  private boardFrom(start: Cell): StartedBoard {
    const { mines: isMine, knowledge } = this.playthrough;
    const mines: Cell[] = [];
    for (let spot = 0; spot < isMine.length; spot++) {
      if (isMine[spot]) mines.push(knowledge.cellOf(spot));
    }
    return { width: this.shape.width, height: this.shape.height, mines, start };
  }
}
