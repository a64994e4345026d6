import { refusalsOf, type Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import { cellsOf } from '../rules/field';
import { newGame } from '../rules/game';
import { USUAL_RULES } from '../rules/move';

export interface NothingToPlayRefusals {
  boardAllMines: void;
  boardWithoutMines: void;
  boardClearedByStart: void;
}

const refusal = refusalsOf<NothingToPlayRefusals>();

/** The refusal for a board that is no game, if it is none. */
export function nothingToPlay(board: Board): Refusal | undefined {
  if (board.mines.length === cellsOf(board).length) return refusal('boardAllMines');
  if (board.mines.length === 0) return refusal('boardWithoutMines');
  const { safeLeft } = newGame(board, USUAL_RULES);
  return safeLeft === 0 ? refusal('boardClearedByStart') : undefined;
}
