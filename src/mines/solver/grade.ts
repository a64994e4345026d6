import type { Board } from '../rules/board';
import { isHole } from '../rules/field';
import { GRADES, type Grade } from '../rules/grade';
import { Playthrough } from './playthrough';

/**
 * The easiest rules that clear a board from its start. Null if it has no start, or needs a guess,
 * or needs more than `ceiling`.
 */
export function gradeOf(board: Board, ceiling: Grade = 'count'): Grade | null {
  const { start, mines } = board;
  if (start === null || mines.includes(start) || isHole(board, start)) return null;
  const playthrough = new Playthrough(board);
  playthrough.lay(mines);
  playthrough.begin(start);
  return playthrough.advance(GRADES.indexOf(ceiling)) ? GRADES[playthrough.hardest] : null;
}
