import type { Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { withMines } from '../solver/hint/clue';
import { oddsOf } from '../solver/odds/odds';
import { chanceInWords } from './chance';
import { explain } from './explain';
import { guessPage, nearest, safestCells } from './guess';
import { notice, type HintPage } from './hintPages';
import { proofPages } from './proofPages';
import { mention } from './sentence';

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
  readonly pages: readonly HintPage[];
}

export interface Attempt {
  readonly position: Position;
  readonly action: 'dig' | 'flag';
  readonly cell: Cell;
}

export interface Critique {
  readonly isRight: boolean;
  readonly pages: readonly HintPage[];
}

/** Nobody can tell chances this close apart by eye, so a guess among them is as good as the best. */
export const GUESS_MARGIN = 0.02;

/** A position's odds, and its hint. */
export function analyse({ position: seen, flags = [], near, goals }: AnalysisRequest): Analysis {
  const { probabilities, safe } = oddsOf(seen);
  const known = flags.filter((cell) => probabilities[cell] === 1 && !goals?.includes(cell));
  const position = withMines(seen, known);
  if (goals ?? safe.length > 0) {
    return { probabilities, pages: proofPages(explain(position, { near, goals })) };
  }
  const safest = safestCells(seen, probabilities).filter((cell) => probabilities[cell] < 1);
  if (safest.length === 0) return { probabilities, pages: [notice(['Every safe cell is open.'])] };
  const guess = nearest(seen, safest, near ?? null);
  return { probabilities, pages: [guessPage(guess, probabilities[guess])] };
}

/** Whether a move in a lesson or drill is right, and why. */
export function critique({ position, action, cell }: Attempt): Critique {
  const { probabilities, safe } = oddsOf(position);
  const chance = probabilities[cell];
  const name = mention(cell);
  if (chance === 0 || chance === 1) {
    const isRight = (chance === 1) === (action === 'flag');
    const [first, ...rest] = proofPages(explain(position, { goals: [cell] })).slice(1);
    const ruling = `${isRight ? 'Right' : 'No'}: ${name} is ${chance === 1 ? 'a mine' : 'safe'}.`;
    return { isRight, pages: [{ ...first, lines: [ruling, ...first.lines] }, ...rest] };
  }
  const odds = `Its chance of a mine is ${chanceInWords(chance)}.`;
  const say = (isRight: boolean, ...lines: string[]): Critique => ({
    isRight,
    pages: [notice(lines, { guess: cell })],
  });
  if (action === 'flag') return say(false, `Nothing proves a mine at ${name}.`, odds);
  if (safe.length > 0) {
    return say(false, `Nothing proves that ${name} is safe.`, odds, 'Another cell is certain.');
  }
  return safestCells(position, probabilities, GUESS_MARGIN).includes(cell)
    ? say(true, `Right: ${name} is as good a guess as any.`, odds)
    : say(false, `${name} is not the best guess.`, odds, 'Another cell is safer.');
}
