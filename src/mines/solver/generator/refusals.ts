import { counted } from '../../../lib/format';
import { Refusal } from '../../../lib/refusal';
import type { BoardShape } from '../../rules/board';
import type { Grade } from '../../rules/grade';
import { cellCount, type Size } from '../../rules/field';
import { START_AREA } from '../layout';

/** Every size can be made with this share of mines, and every grade with the second. */
const SURE_DENSITY = 0.3;
const SURE_DENSITY_FOR_GRADES = 0.2;

/** Why no seed could give such a board, where that is plain without a search. */
export function obstacleTo(shape: BoardShape, grade?: Grade): Refusal | undefined {
  const room = cellCount(shape) - START_AREA;
  if (shape.mineCount > room) {
    const cause = `With no guessing, a ${sidesOf(shape)} board has room for ${room} mines at most`;
    return new Refusal(`${cause}; ${fewerMines(shape)}.`);
  }
  if (shape.mineCount === 1 && grade && grade !== 'single') {
    return unmetGrade(shape, 'a board with 1 mine always has the easiest');
  }
}

/** For a search that found no board of any grade. */
export function tooDense(shape: BoardShape): Refusal {
  return new Refusal(`No ${nameOf(shape)} was found that needs no guess; ${fewerMines(shape)}.`);
}

/** For a search that found boards, but none of the grade. */
export function gradeNotFound(shape: BoardShape): Refusal {
  return unmetGrade(shape, `no ${nameOf(shape)} was found that has it`);
}

function unmetGrade(shape: BoardShape, cause: string): Refusal {
  const sure = Math.ceil(cellCount(shape) * SURE_DENSITY_FOR_GRADES);
  return new Refusal(`That grade could not be met: ${cause}; try ${sure} mines, or any grade.`);
}

function fewerMines(size: Size): string {
  return `try ${Math.floor(cellCount(size) * SURE_DENSITY)} mines or fewer`;
}

function nameOf(shape: BoardShape): string {
  return `${sidesOf(shape)} board with ${counted(shape.mineCount, 'mine')}`;
}

function sidesOf({ width, height }: Size): string {
  return `${width}×${height}`;
}
