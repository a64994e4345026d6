import type { Refusal } from '../../../lib/refusal';
import type { BoardShape } from '../../rules/board';
import type { Grade } from '../../rules/grade';
import { cellCount } from '../../rules/field';
import { START_AREA } from '../layout';
import { refusal } from '../refusals';

/** Every size can be made with this share of mines, and every grade with the second. */
const SURE_DENSITY = 0.3;
const SURE_DENSITY_FOR_GRADES = 0.2;

/** Why no seed could give such a board, where that is plain without a search. */
export function obstacleTo(shape: BoardShape, grade?: Grade): Refusal | undefined {
  const { width, height, mineCount } = shape;
  const room = sizeOf(shape) - START_AREA;
  if (mineCount > room) {
    return refusal('noRoomForMines', { width, height, room, advisedMines: sureMines(shape) });
  }
  if (mineCount === 1 && grade && grade !== 'single' && isPlain(shape)) {
    return refusal('gradeNeedsMoreMines', { advisedMines: sureMinesForGrades(shape) });
  }
}

/** For a search that found no board of any grade. */
export function noBoardFound(shape: BoardShape): Refusal {
  const { width, height, mineCount } = shape;
  return refusal('noBoardFound', { width, height, mineCount, advisedMines: sureMines(shape) });
}

/** For a search that found boards, but none of the grade. */
export function gradeNotFound(shape: BoardShape): Refusal {
  const { width, height, mineCount } = shape;
  const advisedMines = sureMinesForGrades(shape);
  return refusal('gradeNotFound', { width, height, mineCount, advisedMines });
}

/** On any other field one mine can be hard to find: it may cut off a passage between holes. */
function isPlain({ grid, holes = [] }: BoardShape): boolean {
  return grid !== 'hex' && holes.length === 0;
}

function sizeOf(shape: BoardShape): number {
  return cellCount(shape) - (shape.holes?.length ?? 0);
}

function sureMines(shape: BoardShape): number {
  return Math.floor(sizeOf(shape) * SURE_DENSITY);
}

function sureMinesForGrades(shape: BoardShape): number {
  return Math.ceil(sizeOf(shape) * SURE_DENSITY_FOR_GRADES);
}
