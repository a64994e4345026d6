import { givenCells, type Board } from '../rules/board';
import { isHole } from '../rules/field';
import { GRADES, type Grade } from '../rules/grade';
import { Playthrough } from './playthrough';

/**
 * The easiest rules that clear a board from its given cells. Null if it has none, or
 * needs a guess, or needs more than `ceiling`.
 */
export function gradeOf(board: Board, ceiling: Grade = 'count'): Grade | null {
  const { mines } = board;
  const given = givenCells(board);
  if (given.length === 0) return null;
  if (given.some((cell) => mines.includes(cell) || isHole(board, cell))) return null;
  const playthrough = new Playthrough(board);
  playthrough.lay(mines);
  playthrough.begin(...given);
  return playthrough.advance(GRADES.indexOf(ceiling)) ? GRADES[playthrough.hardest] : null;
}
