import type { Board } from '../rules/board';
import { GRADES, type Grade } from '../rules/grade';
import { Playthrough } from './playthrough';

/**
 * The easiest rules that clear a board from its start. Null if it has no start, or needs a guess,
 * or needs more than `ceiling`.
 */
export function gradeOf(board: Board, ceiling: Grade = 'count'): Grade | null {
  if (board.start === null || board.mines.includes(board.start)) return null;
  const playthrough = new Playthrough(board);
  playthrough.lay(board.mines);
  playthrough.begin(board.start);
  return playthrough.advance(GRADES.indexOf(ceiling)) ? GRADES[playthrough.hardest] : null;
}
