// The rules of a run. Times are milliseconds on its clock.
import { gameOfDiagram } from '../coach/diagram';
import type { Cell } from '../rules/field';
import { cellsDugBy, play, type Game } from '../rules/game';
import type { Intent } from '../rules/move';
import type { Pattern } from './ladder';

export const RUN_MS = 180_000;
export const MAX_STRIKES = 3;

export interface DealRequest {
  readonly seed: number;
  readonly index: number;
  /** The last position's answers. None is one here, so that a double tap hides no right answer. */
  readonly avoid: readonly Cell[];
}

/** A position, whole. The flags in its diagram are given, and its numbers prove them. */
export interface Question {
  readonly pattern: Pattern;
  readonly diagram: string;
}

export interface Dealt extends Question {
  /** Every right answer, so that a tap needs no solver. */
  readonly proven: readonly Cell[];
}

export interface Answer extends Question {
  readonly cell: Cell;
  readonly isRight: boolean;
  readonly at: number;
}

export interface Run {
  readonly id: string;
  readonly seed: number;
  readonly elapsed: number;
  readonly answers: readonly Answer[];
  /** Null until the next one has been put up. */
  readonly position: Dealt | null;
  /** The player's own flags on it. */
  readonly notes: readonly Cell[];
}

export function newRun(id: string, seed: number): Run {
  return { id, seed, elapsed: 0, answers: [], position: null, notes: [] };
}

export function missesOf({ answers }: Run): Answer[] {
  return answers.filter(({ isRight }) => !isRight);
}

export function scoreSoFar({ answers }: Run): number {
  return answers.filter(({ isRight }) => isRight).length;
}

export function isOver(run: Run): boolean {
  return run.elapsed >= RUN_MS || missesOf(run).length >= MAX_STRIKES;
}

/** A position as the player sees it. */
export function gameOf({ diagram }: Question, notes: readonly Cell[] = []): Game {
  return notes.reduce((game, cell) => play(game, { action: 'flag', cell }), gameOfDiagram(diagram));
}

/** The run after a move, or the same run if the move does nothing. A chord digs all its cells. */
export function afterMove(run: Run, intent: Intent, at: number): Run {
  const { position, notes } = run;
  if (!position || isOver(run)) return run;
  if (at >= RUN_MS) return { ...run, elapsed: RUN_MS };
  const game = gameOf(position, notes);
  if (intent.action === 'flag') {
    const { cell } = intent;
    if (notes.includes(cell)) return { ...run, notes: notes.filter((each) => each !== cell) };
    return game.covers[cell] === 'hidden' ? { ...run, notes: [...notes, cell] } : run;
  }
  const dug = cellsDugBy(game, intent);
  if (dug.length === 0) return run;
  const { proven, ...question } = position;
  const unproven = dug.find((cell) => !proven.includes(cell));
  const answer = { ...question, cell: unproven ?? dug[0], isRight: unproven === undefined, at };
  return { ...run, elapsed: at, answers: [...run.answers, answer], position: null, notes: [] };
}
