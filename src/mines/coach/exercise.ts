import { play, type Game } from '../rules/game';
import { neighbours, type Cell } from '../rules/field';
import type { Intent } from '../rules/move';
import { FLAG, type Position } from '../rules/position';
import { positionOf } from '../rules/visible';
import { flagsOf } from './flags';
import type { Goal } from './lessonTable';

/** One thing for the player to do. */
export interface Task {
  readonly goal: Goal;
  /** The cells to do it to. With none, any cell will do that is right. */
  readonly cells: readonly Cell[];
  /** The numbers that it turns on, which are pointed out. */
  readonly clues: readonly Cell[];
  /** Whether its answer is demonstrated first, and then marked on the board. */
  readonly isShown?: boolean;
}

/** A lesson or a drill. Wrong moves are never played, so every flag in its game is a mine. */
export interface Exercise {
  readonly game: Game;
  readonly tasks: readonly Task[];
  /** The cells that may be played, where moves elsewhere would give the answers away. */
  readonly inPlay?: readonly Cell[];
  /** Where to open a board that is too large to show whole. */
  readonly near?: Cell;
}

/** Any right dig finishes it. `clues` are the numbers to point out, if any. */
export function drillOn(game: Game, isGuess: boolean, clues: readonly Cell[] = []): Exercise {
  return { game, tasks: [{ goal: isGuess ? 'guess' : 'dig', cells: [], clues }] };
}

export function positionWithFlags(game: Game): Position {
  const position = positionOf(game);
  for (const cell of flagsOf(game)) position.cells[cell] = FLAG;
  return position;
}

/** The hidden cells that a task has yet to settle. Those of a chord are around its number. */
export function cellsLeft({ board, covers }: Game, { goal, cells }: Task): Cell[] {
  const all = goal === 'chord' ? cells.flatMap((cell) => neighbours(board, cell)) : cells;
  return all.filter((cell) => covers[cell] === 'hidden');
}

/**
 * The exercise after a move that is known to be right. Tasks that are done drop off the front.
 * That goes by the board and not by the move, so no order of moves can leave one that cannot be done.
 */
export function advance(exercise: Exercise, move: Intent): Exercise {
  const { game, tasks } = exercise;
  const [{ goal, cells }, ...later] = tasks;
  const opens = move.action !== 'flag';
  // The best guess may still be a mine, and that would teach the wrong lesson.
  if (goal === 'guess' && opens) return { ...exercise, tasks: later };
  // There may be mines left to flag after the last safe cell is open.
  const next: Game = { ...play(game, move), status: 'playing' };
  if (cells.length === 0) return { ...exercise, game: next, tasks: opens ? later : tasks };
  const firstOpen = tasks.findIndex((task) => cellsLeft(next, task).length > 0);
  return { ...exercise, game: next, tasks: firstOpen < 0 ? [] : tasks.slice(firstOpen) };
}
