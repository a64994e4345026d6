import { mulberry32 } from '../../lib/random';
import type { Board, BoardShape } from '../rules/board';
import type { Grade } from '../rules/grade';
import { BoardGenerator } from '../solver/generator/generator';
import { checkShape } from './freePlay';

export interface BoardRequest {
  readonly shape: BoardShape;
  readonly seed: number;
  readonly grade?: Grade;
}

export function freeBoard({ shape, seed, grade }: BoardRequest): Board {
  checkShape(shape);
  return new BoardGenerator(shape, mulberry32(seed), grade).next().board;
}
