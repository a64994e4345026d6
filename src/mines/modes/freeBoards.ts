import { mulberry32 } from '../../lib/random';
import type { Board, BoardShape } from '../rules/board';
import type { Grade } from '../rules/grade';
import type { Cell } from '../rules/grid';
import { BoardGenerator } from '../solver/generator/generator';
import { gradeOf } from '../solver/grade';
import { noGuessStart } from '../solver/start';
import { checkShape } from './freePlay';

export interface BoardRequest {
  readonly shape: BoardShape;
  readonly seed: number;
  readonly grade?: Grade;
}

export interface Assessment {
  /** Null if the board needs a guess. */
  readonly grade: Grade | null;
  /** The board's own start. If it has none: one that needs no guess, where there is one. */
  readonly start: Cell | null;
}

export function freeBoard({ shape, seed, grade }: BoardRequest): Board {
  checkShape(shape);
  return new BoardGenerator(shape, mulberry32(seed), grade).next().board;
}

export function assessBoard(board: Board): Assessment {
  const start = board.start ?? noGuessStart(board);
  return { grade: gradeOf({ ...board, start }), start };
}
