import { chordTargets, play, type Game } from '../rules/game';
import type { Cell } from '../rules/field';
import type { Intent } from '../rules/move';
import { FLAG, type Position } from '../rules/position';
import { positionOf } from '../rules/visible';
import { say, type CoachMessage } from './coachMessages';
import { flagsOf } from './flags';
import type { Goal } from './lessonTable';

/** One thing for the player to do. */
export interface Task {
  /** The numbers that it speaks of are marked. */
  readonly instruction: readonly CoachMessage[];
  readonly goal: Goal;
  /** The cells to do it to. With none, any cell will do that is right. */
  readonly cells: readonly Cell[];
}

/** A lesson or a drill. Wrong moves are never played, so every flag in its game is a mine. */
export interface Exercise {
  readonly game: Game;
  readonly tasks: readonly Task[];
  /** Where to open a board that is too large to show whole. */
  readonly near?: Cell;
}

export const EXERCISE_RULES = { lives: 1, noGuess: true, winByFlags: false };

export function positionWithFlags(game: Game): Position {
  const position = positionOf(game);
  for (const cell of flagsOf(game)) position.cells[cell] = FLAG;
  return position;
}

/** The exercise after a move that is known to be right. Tasks that are done drop off the front. */
export function advance({ game, tasks }: Exercise, move: Intent): Exercise {
  const [{ goal, cells }, ...later] = tasks;
  const opens = move.action !== 'flag';
  // The best guess may still be a mine, and that would teach the wrong lesson.
  if (goal === 'guess' && opens) return { game, tasks: later };
  // There may be mines left to flag after the last safe cell is open.
  const next: Game = { ...play(game, move), status: 'playing' };
  const isDone = ({ goal, cells }: Task): boolean =>
    cells.every((cell) =>
      goal === 'chord'
        ? move.action === 'chord' && move.cell === cell
        : next.covers[cell] !== 'hidden',
    );
  if (cells.length === 0) return { game: next, tasks: opens ? later : tasks };
  const firstOpen = tasks.findIndex((task) => !isDone(task));
  return { game: next, tasks: firstOpen < 0 ? [] : tasks.slice(firstOpen) };
}

/** What is wrong with a move, where it takes no solver to say. */
export function objectionTo(
  { game, tasks }: Exercise,
  { action, cell }: Intent,
): CoachMessage | null {
  if (action === 'chord' && chordTargets(game, cell).length === 0) {
    return say('emptyChord');
  }
  const [{ goal, cells }] = tasks;
  const isTheChord = action === 'chord' && cells.includes(cell);
  return goal === 'chord' && !isTheChord ? say('chordInstead') : null;
}
