import { seedOfDate } from '../../lib/dates';
import { mulberry32 } from '../../lib/random';
import type { Board, BoardShape } from '../rules/board';
import type { Grade } from '../rules/grade';
import { cellCount, neighbours } from '../rules/field';
import { bbbvPartsOf } from '../rules/bbbv';
import { gradeOf } from '../solver/grade';
import { randomLayout } from '../solver/layout';
import type { Level } from './levels';

// Every player on every version gets the same levels and Dailies, so no value here can ever change.

const DAILY_SHAPE: BoardShape = { width: 16, height: 16, mineCount: 40 };
const DAILY_GRADES: readonly Grade[] = ['subset', 'overlap'];

export function levelBoard({ seed, grade, ...shape }: Level): Board {
  return firstThatFits(shape, seed, [grade]);
}

export function dailyBoard(date: string): Board {
  return firstThatFits(DAILY_SHAPE, seedOfDate(date), DAILY_GRADES);
}

/**
 * The first layout of a seed's sequence that has one of `grades` (easiest first) and modest
 * openings. Both are facts about the board, so no change to the solver can alter the choice.
 */
function firstThatFits(shape: BoardShape, seed: number, grades: readonly Grade[]): Board {
  const random = mulberry32(seed);
  for (;;) {
    const board = randomLayout(shape, random);
    const grade = gradeOf(board, grades.at(-1));
    if (grade && grades.includes(grade) && hasModestOpenings(board)) return board;
  }
}

/** Whether no opening, the first or a later one, shows more than two fifths of the safe cells. */
function hasModestOpenings(board: Board): boolean {
  const safeCount = cellCount(board) - board.mines.length;
  return bbbvPartsOf(board).openings.every((opening) => {
    const shown = new Set(opening.flatMap((cell) => [cell, ...neighbours(board, cell)]));
    return 5 * shown.size <= 2 * safeCount;
  });
}
