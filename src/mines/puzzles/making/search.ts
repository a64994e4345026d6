import type { Random } from '../../../lib/random';
import type { Changes } from './changes';
import type { Draft } from './draft';
import { layoutFaults, playFaults } from './faults';
import { delayOfIdeas, withoutIdlePart } from './ideas';
import type { Recipe } from './recipe';
import { playRounds, type DeepRules } from './rounds';

export interface Search {
  readonly recipe: Recipe;
  readonly changes: Changes;
  readonly random: Random;
  readonly steps: number;
  readonly deepRules?: DeepRules;
}

export interface Judged {
  readonly draft: Draft;
  readonly faults: number;
  readonly isCleared: boolean;
}

const IDLE_PART = 8;
const FIRST_HEAT = 6;
const LAST_HEAT = 2;

/** Anneals a draft, and gives the best that needs no guess. Stops early at one with no fault. */
export function anneal(first: Draft, search: Search): Judged | undefined {
  const { changes, random, steps } = search;
  let current = judged(first, search, Infinity)!;
  let best = current.isCleared ? current : undefined;
  for (let step = 0; step < steps && best?.faults !== 0; step++) {
    const heat = FIRST_HEAT - ((FIRST_HEAT - LAST_HEAT) * step) / steps;
    // Each further leading zero is half as likely. Engines differ on `Math.exp`, but not on this.
    const limit = current.faults + heat * Math.clz32(random() * 2 ** 32);
    current = judged(changes.next(current.draft), search, limit) ?? current;
    if (current.isCleared && current.faults < (best?.faults ?? Infinity)) best = current;
  }
  return best;
}

/** Nothing, if the faults pass `limit`. Most drafts do, so the cheapest faults are counted first. */
function judged(draft: Draft, { recipe, deepRules }: Search, limit: number): Judged | undefined {
  const play = playRounds(draft, deepRules);
  let faults = playFaults(draft, play, recipe);
  if (faults > limit) return undefined;
  faults += layoutFaults(draft);
  if (recipe.teaches) faults += 6 * delayOfIdeas(draft, play);
  const idleParts = withoutIdlePart(draft, play, deepRules);
  while (faults <= limit && !idleParts.next().done) faults += IDLE_PART;
  return faults > limit ? undefined : { draft, faults, isCleared: play.left === 0 };
}
