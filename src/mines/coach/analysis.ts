import type { Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { withMines } from '../solver/hint/remainingClues';
import { oddsOf, type Odds } from '../solver/odds/odds';
import type { Beat } from './beat';
import { say, type CoachMessage } from './coachMessages';
import { explain } from './explain';
import { guessBeat, nearest, safestCells } from './guess';
import { say as sayInHint } from './hintMessages';
import { proofBeats } from './proofBeats';

export interface AnalysisRequest {
  readonly position: Position;
  /** The player's flags. Those that can be proved are taken as known, to keep the proof short. */
  readonly flags?: readonly Cell[];
  readonly near?: Cell;
  /** Cells to prove safe or mined, where the easiest safe cell is not what is wanted. */
  readonly goals?: readonly Cell[];
}

export interface Analysis {
  readonly probabilities: Float64Array;
  readonly beats: readonly Beat[];
}

export interface Attempt {
  readonly position: Position;
  readonly action: 'dig' | 'flag';
  readonly cell: Cell;
}

export interface Critique {
  readonly isRight: boolean;
  readonly beats: readonly Beat<CoachMessage>[];
}

/** Nobody can tell chances this close apart by eye, so a guess among them is as good as the best. */
export const GUESS_MARGIN = 0.02;

/** A position's odds, and its hint. */
export function analyse({ position: seen, flags = [], near, goals }: AnalysisRequest): Analysis {
  const { probabilities, safe } = oddsOf(seen);
  const known = flags.filter((cell) => probabilities[cell] === 1 && !goals?.includes(cell));
  const position = withMines(seen, known);
  if (goals ?? safe.length > 0) {
    return { probabilities, beats: proofBeats(explain(position, { near, goals }), goals) };
  }
  const safest = safestCells(seen, probabilities).filter((cell) => probabilities[cell] < 1);
  if (safest.length === 0)
    return { probabilities, beats: [{ sentence: sayInHint('allOpen'), picture: {} }] };
  const guess = nearest(seen, safest, near ?? null);
  return { probabilities, beats: [guessBeat(guess, probabilities[guess])] };
}

/** Whether a move in a lesson or drill is right, and why. */
export function critique(attempt: Attempt): Critique {
  const { position, cell } = attempt;
  const odds = oddsOf(position);
  const { isRight, beats } = rulingOn(attempt, odds);
  const isCertain = [0, 1].includes(odds.probabilities[cell]);
  const proof = isCertain ? proofBeats(explain(position, { goals: [cell] }), [cell]) : [];
  return { isRight, beats: [...beats, ...proof] };
}

/** A critique without its proof. */
export function rulingOn({ position, action, cell }: Attempt, odds: Odds): Critique {
  const chance = odds.probabilities[cell];
  if (chance === 0 || chance === 1) {
    const isMine = chance === 1;
    const isRight = isMine === (action === 'flag');
    const sentence = say(isRight ? 'rightAnswer' : 'wrongAnswer', { cell, isMine });
    const picture = { move: cell, [isMine ? 'mines' : 'safe']: [cell] };
    return { isRight, beats: [{ sentence, picture }] };
  }
  const answer = (isRight: boolean, sentence: CoachMessage): Critique => ({
    isRight,
    beats: [{ sentence, picture: { guess: cell } }],
  });
  if (action === 'flag') return answer(false, say('unprovenFlag', { cell, chance }));
  if (odds.safe.length > 0) return answer(false, say('unprovenDig', { cell, chance }));
  const isBest = safestCells(position, odds.probabilities, GUESS_MARGIN).includes(cell);
  return answer(isBest, say(isBest ? 'goodGuess' : 'poorGuess', { cell, chance }));
}
