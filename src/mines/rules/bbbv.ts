import { MINE, numbersOf, type Board } from './board';
import { neighbours, type Cell } from './field';

/** The fewest digs that clear a board. */
export interface BbbvParts {
  /** Each group of touching cells with no neighbouring mine. One dig opens a whole group. */
  readonly openings: Cell[][];
  /** The safe cells that touch no opening, and so need a dig each. */
  readonly loneNumbers: Cell[];
  /** 3BV: the openings plus the lone numbers. */
  readonly bbbv: number;
}

export function bbbvPartsOf(board: Board): BbbvParts {
  const numbers = numbersOf(board);
  const reached = new Uint8Array(numbers.length);
  const openings: Cell[][] = [];
  for (let first = 0; first < numbers.length; first++) {
    if (numbers[first] !== 0 || reached[first]) continue;
    reached[first] = 1;
    const opening = [first];
    for (const cell of opening) {
      for (const next of neighbours(board, cell)) {
        if (!reached[next] && numbers[next] === 0) opening.push(next);
        reached[next] = 1;
      }
    }
    openings.push(opening);
  }
  for (const hole of board.holes ?? []) reached[hole] = 1;
  const loneNumbers: Cell[] = [];
  for (let cell = 0; cell < numbers.length; cell++) {
    if (!reached[cell] && numbers[cell] !== MINE) loneNumbers.push(cell);
  }
  return { openings, loneNumbers, bbbv: openings.length + loneNumbers.length };
}
