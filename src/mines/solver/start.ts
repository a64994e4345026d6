import type { Board } from '../rules/board';
import type { Cell } from '../rules/field';
import { assessBoard } from './assess';

/** A cell from which logic alone clears the board, whatever start it has now, or null. */
export function noGuessStart(board: Board): Cell | null {
  return assessBoard({ ...board, start: null }).start;
}
