import type { Random } from '../../../lib/random';
import { numbersOf, type Board } from '../../rules/board';
import type { Region } from '../regions';
import { Changes } from './changes';
import { boardOf, type Draft } from './draft';
import { needsItsIdeas, withoutIdlePart } from './ideas';
import { sizeOf } from './masks';
import type { Recipe } from './recipe';
import { drawRecipe } from './regionRecipes';
import { playRounds, type DeepRules } from './rounds';
import { anneal } from './search';

/** A search that ends with more faults than this has lost its way. Each new try allows as many more. */
const TOLERANCE = 70;

/** A puzzle that needs no guess and needs its ideas, as near to `effort` as `steps` can bring it. */
export function makePuzzle(region: Region, effort: number, random: Random, steps: number): Board {
  for (let tolerance = TOLERANCE; ; tolerance += TOLERANCE) {
    // Each try has its own recipe, so that an awkward shape cannot hold the search up for ever.
    const recipe = drawRecipe(region, effort, random);
    const changes = new Changes(recipe, random);
    const best = anneal(changes.first(), { recipe, changes, random, steps });
    const board = best && best.faults <= tolerance && finished(best.draft, recipe);
    if (board) return board;
  }
}

/** The draft without its idle parts. Nothing, if it lacks an idea or would begin with a flood. */
export function finished(draft: Draft, recipe: Recipe, deep?: DeepRules): Board | undefined {
  const [pruned] = withoutIdlePart(draft, playRounds(draft, deep), deep);
  if (pruned) return finished(pruned, recipe, deep);
  const plots = draft.totals.filter(({ kind }) => kind === 'plot').length;
  const counts = { plots, lines: draft.totals.length - plots, blanks: sizeOf(draft.blanks) };
  const hasIdeas = (['plots', 'lines', 'blanks'] as const).every(
    (idea) => 2 * counts[idea] >= recipe[idea],
  );
  const board = boardOf(draft);
  const numbers = numbersOf(board);
  const floods = board.open?.some((cell) => numbers[cell] === 0);
  return hasIdeas && !floods && needsItsIdeas(board) ? board : undefined;
}
