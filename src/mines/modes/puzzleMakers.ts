import { dailyPuzzle } from '../puzzles/daily';
import { endlessPuzzle } from '../puzzles/endless';
import { trailPuzzle } from '../puzzles/trail';
import type { Board } from '../rules/board';
import { newGame } from '../rules/game';
import { gradeOf } from '../solver/grade';
import { puzzleRecord } from './puzzle';
import { refusal } from './refusals';
import type { PuzzleMakers } from './spec';

/** Only proven digs open, so a puzzle that needs a guess could never be finished. */
function checked(board: Board): Board {
  if (newGame(board, puzzleRecord(board).rules).safeLeft === 0) throw refusal('puzzleAllOpen');
  if (gradeOf(board) === null) throw refusal('puzzleNeedsGuess');
  return board;
}

export const PUZZLE_MAKERS = {
  trail: trailPuzzle,
  daily: dailyPuzzle,
  endless: endlessPuzzle,
  checked,
} satisfies PuzzleMakers;
