import type { Board } from '../rules/board';
import { GRADES, type Grade } from '../rules/grade';
import { cellsOf, type Cell } from '../rules/field';
import { bbbvPartsOf } from '../rules/bbbv';
import { COUNT } from './localRules';
import { TooMuchWork } from './odds/budget';
import { Playthrough } from './playthrough';
import { refusal } from './refusals';
import { twinsOfMines } from './twins';

export interface Assessment {
  /** Null if the board needs a guess. */
  readonly grade: Grade | null;
  /** The board's own start. If it has none: one that needs no guess, where there is one. */
  readonly start: Cell | null;
}

/**
 * Grades a board that may come from anywhere. One with no start is given one, in as large an opening
 * as can be. Throws `TooMuchWork` if that is over its budget.
 */
export function assessBoard(board: Board): Assessment {
  const playthrough = new Playthrough(board);
  const { knowledge } = playthrough;
  playthrough.lay(board.mines);
  const isRuledOut = playthrough.mines.slice();
  for (const hole of board.holes ?? []) isRuledOut[hole] = 1;
  for (const start of startsWorthTrying(board)) {
    if (isRuledOut[start]) continue;
    if (isClearedFrom(playthrough, start)) return { grade: GRADES[playthrough.hardest], start };
    // No cell that this start reaches can reach further than it did.
    for (const cell of knowledge.settled.subarray(0, knowledge.settledCount)) isRuledOut[cell] = 1;
    playthrough.budgetLeft -= knowledge.settledCount;
  }
  return { grade: null, start: board.start };
}

function startsWorthTrying(board: Board): Cell[] {
  const twins = twinsOfMines(board);
  const starts = board.start === null ? everyStart(board) : [board.start];
  return starts.filter((start) => twins.every((twin) => twin === start));
}

function everyStart(board: Board): Cell[] {
  const openings = bbbvPartsOf(board).openings.sort((a, b) => b.length - a.length);
  return [...openings.map(([first]) => first), ...cellsOf(board)];
}

function isClearedFrom(playthrough: Playthrough, start: Cell): boolean {
  try {
    playthrough.begin(start);
    return playthrough.advance(COUNT);
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    throw new TooMuchWork(refusal('boardTooTangled'));
  }
}
