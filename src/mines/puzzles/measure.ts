import type { Board } from '../rules/board';
import { GRADES, type Grade } from '../rules/grade';
import { deepRules } from './making/deepRules';
import { draftOf } from './making/draft';
import { playRounds, stickingPointsIn } from './making/rounds';

export interface Measure {
  /** Null if the puzzle needs a guess. */
  readonly grade: Grade | null;
  readonly stickingPoints: number;
}

/** Of a puzzle of at most 64 cells. */
export function measurePuzzle(board: Board): Measure {
  const play = playRounds(draftOf(board), deepRules);
  const hardest = GRADES.findLast((grade) => play.rounds.some(({ rule }) => rule === grade));
  return {
    grade: play.left > 0 ? null : (hardest ?? 'single'),
    stickingPoints: stickingPointsIn(play),
  };
}
