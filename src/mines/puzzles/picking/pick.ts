import { mulberry32, type Random } from '../../../lib/random';
import type { Board } from '../../rules/board';
import { Changes } from '../making/changes';
import { finished } from '../making/make';
import type { Recipe } from '../making/recipe';
import { anneal } from '../making/search';
import { shortDeepRules } from '../making/shortSteps';
import { regionOf } from '../regions';
import { planTrail, TRAIL_SEED } from './plan';
import { mostCluesInHints } from './hintLength';

const STEPS = 80_000;
const DEEP_STEPS = 25_000;
/** The best of this many searches is taken. A lesson is tiny, so it can afford more. */
const SEARCHES = 3;
const LESSON_SEARCHES = 10;

export interface Picked {
  readonly board: Board;
  readonly faults: number;
}

/** The most clues that a step of a puzzle of the Trail may need. */
function clueLimitOf(number: number): number {
  return regionOf(number) === 'summit' ? 7 : 5;
}

/** Generates a puzzle of the Trail. Each `attempt` gives another, to the same plan. */
export function pickPuzzle(number: number, attempt = 0): Picked {
  const recipe = planTrail()[number - 1];
  const random = mulberry32(TRAIL_SEED + 1000 * attempt + number);
  let best: Picked | undefined;
  const searches = recipe.teaches ? LESSON_SEARCHES : SEARCHES;
  for (let search = 1; ; search++) {
    const found = candidate(recipe, clueLimitOf(number), random);
    if (found && found.faults < (best?.faults ?? Infinity)) best = found;
    if (best && (best.faults === 0 || search >= searches)) return best;
  }
}

/** Anneals with the quick rules, and then, if the recipe asks for deeper ones, with those too. */
function candidate(recipe: Recipe, limit: number, random: Random): Picked | undefined {
  const { chains = 0, counts = 0 } = recipe;
  const changes = new Changes(recipe, random);
  const plain = { ...recipe, chains: 0, counts: 0 };
  let best = anneal(changes.first(), { recipe: plain, changes, random, steps: STEPS });
  const deepRules = chains + counts > 0 ? shortDeepRules(limit, counts > 0) : undefined;
  if (best && deepRules) {
    best = anneal(best.draft, { recipe, changes, random, steps: DEEP_STEPS, deepRules });
  }
  const board = best && finished(best.draft, recipe, deepRules);
  if (!best || !board) return undefined;
  const isTold = [true, false].every((staysNear) => mostCluesInHints(board, staysNear) <= limit);
  return isTold ? { board, faults: best.faults } : undefined;
}
