import type { Refusal } from '../../lib/refusal';
import type { Cell } from '../rules/field';
import type { Action } from '../rules/move';
import type { HintMessages } from './hintMessages';
import type { LessonSentenceId } from './lessonTable';
import { messagesOf, type Message } from './message';

type OfCell = { cell: Cell };
type Chance = { chance: number };

/** What a review says of a move. Moves are counted from 1, and times are in milliseconds. */
export interface ReviewMessages {
  move: OfCell & { action: Exclude<Action, 'hint'> | 'unmark' };
  hintMove: void;
  safeFirstDig: void;
  provenSafe: void;
  flagWasWrong: OfCell & { move: number };
  provenMine: OfCell & Chance;
  forcedGuess: OfCell & Chance;
  needlessRisk: OfCell & Chance;
  wentOff: void;
  paused: { time: number };
  thereToFind: OfCell;
  lastMove: { time: number };
  notJudged: void;
  openedNothing: void;
  tooTangled: void;
  judging: void;
}

/** What a lesson or a drill asks for, and what it says of an answer. */
export interface ExerciseMessages {
  lessonSentence: { sentence: LessonSentenceId; cells: readonly Cell[] };
  digDrill: void;
  nothingIsSafe: void;
  guessDrill: void;
  rightAnswer: OfCell & { isMine: boolean };
  wrongAnswer: OfCell & { isMine: boolean };
  unprovenFlag: OfCell & Chance;
  unprovenDig: OfCell & Chance;
  goodGuess: OfCell & Chance;
  poorGuess: OfCell & Chance;
  emptyChord: void;
  chordInstead: void;
  notChecked: void;
}

/** All that the coach can say. */
export interface CoachMessages extends HintMessages, ReviewMessages, ExerciseMessages {
  /** A `Refusal`, where a beat was to be. */
  refused: { code: string; values: unknown };
}

export type CoachMessage = Message<CoachMessages>;

export const say = messagesOf<CoachMessages>();

export function sayRefusal({ code, values }: Refusal): CoachMessage {
  return say('refused', { code, values });
}
