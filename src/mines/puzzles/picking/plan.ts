import { range } from '../../../lib/numbers';
import { mulberry32 } from '../../../lib/random';
import type { Recipe } from '../making/recipe';
import { IDEAS, MIXTURES, recipeFor, shapesFor, sizeAt, type Idea } from '../making/regionRecipes';
import type { Shape } from '../making/shapes';
import { PUZZLES_IN_REGION, regionOf, TRAIL_LENGTH, type Region } from '../regions';

export const TRAIL_SEED = 20_270_101;

// These are places in a region, counted from 1.
const LAST_LESSON = 3;
const BREATHERS = [9, 15, 20, 26];
const CHAINS: Partial<Record<number, number>> = { 21: 1, 23: 1, 25: 1, 27: 2, 29: 2, 30: 3 };
const COUNT_ENDINGS = [24, 28];

/** The effort of the puzzle after the lessons. A player who has come far needs less of a run-up. */
const FIRST_EFFORT: Record<Region, number> = {
  orchard: 5,
  moor: 12,
  terraces: 12,
  causeway: 12,
  fields: 15,
  summit: 25,
};

/** What each puzzle of the Trail is to be like. No plan depends on how another puzzle turns out. */
export function planTrail(): Recipe[] {
  const random = mulberry32(TRAIL_SEED);
  const used: Shape[] = [];
  return range(TRAIL_LENGTH).map((index) => {
    const region = regionOf(index + 1);
    const place = (index % PUZZLES_IN_REGION) + 1;
    const teaches = place <= LAST_LESSON;
    const ideas = region === 'summit' ? mixtureAt(place) : IDEAS[region];
    const effort = effortAt(region, place);
    const size = teaches ? 11 + 2 * place + 2 * Math.max(ideas.length - 1, 0) : sizeAt(effort);
    const shape = freshShape(ideas, size, used);
    used.push(shape);
    return {
      ...recipeFor(ideas, shape.field, effort, random),
      teaches,
      chains: CHAINS[place] ?? 0,
      counts: COUNT_ENDINGS.includes(place) ? 1 : 0,
    };
  });
}

function effortAt(region: Region, place: number): number {
  const first = FIRST_EFFORT[region];
  if (place <= LAST_LESSON) return 0;
  const rise = ((100 - first) * (place - LAST_LESSON - 1)) / (PUZZLES_IN_REGION - LAST_LESSON - 1);
  return Math.round(first + rise) - (BREATHERS.includes(place) ? 20 : 0);
}

/** Goes three times through the mixtures, so that each comes small, middling and large. */
function mixtureAt(place: number): readonly Idea[] {
  return MIXTURES[(place - 1) % MIXTURES.length];
}

/** The shape nearest in size, where each earlier use counts against it, and a recent one rules it out. */
function freshShape(ideas: readonly Idea[], size: number, used: readonly Shape[]): Shape {
  const recent = used.slice(-PUZZLES_IN_REGION + 1);
  const costOf = (shape: Shape): number =>
    Math.abs(shape.size - size) +
    3 * used.filter((other) => other === shape).length +
    (recent.includes(shape) ? 8 : 0) +
    (recent.slice(-8).some(({ name }) => name === shape.name) ? 100 : 0);
  return shapesFor(ideas).reduce((best, shape) => (costOf(shape) < costOf(best) ? shape : best));
}
