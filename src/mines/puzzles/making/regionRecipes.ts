import { pick, randomBelow, type Random } from '../../../lib/random';
import { cellsOf, type Field } from '../../rules/field';
import type { Region } from '../regions';
import type { Recipe } from './recipe';
import { shapesOf, type Shape } from './shapes';

export type Idea = 'blanks' | 'lines' | 'plots' | 'hexagons';

/** The Summit's mixtures, the plainest first. */
export const MIXTURES: readonly (readonly Idea[])[] = [
  ['blanks', 'lines'],
  ['blanks', 'plots'],
  ['hexagons', 'plots'],
  ['lines', 'plots'],
  ['hexagons', 'blanks'],
  ['blanks', 'lines', 'plots'],
  ['hexagons', 'lines'],
  ['hexagons', 'blanks', 'plots'],
  ['hexagons', 'blanks', 'lines'],
  ['hexagons', 'blanks', 'lines', 'plots'],
];

export const IDEAS: Record<Exclude<Region, 'summit'>, readonly Idea[]> = {
  orchard: [],
  moor: ['blanks'],
  terraces: ['lines'],
  causeway: ['hexagons'],
  fields: ['plots'],
};

/** About how many cells a puzzle has at an effort, which runs from 0 to 100. */
export function sizeAt(effort: number): number {
  return between(18, 54, effort);
}

/** With no other idea, the shape is the idea, so a plain rectangle will not do. */
export function shapesFor(ideas: readonly Idea[]): readonly Shape[] {
  const shapes = shapesOf(ideas.includes('hexagons') ? 'hex' : 'square');
  return ideas.length > 0 ? shapes : shapes.filter(({ field }) => field.holes);
}

export function recipeFor(
  ideas: readonly Idea[],
  field: Field,
  effort: number,
  random: Random,
): Recipe {
  const { length } = cellsOf(field);
  const has = (idea: Idea): boolean => ideas.includes(idea);
  const hasTotals = has('lines') || has('plots');
  // Ideas that share a board each take less of it.
  const kinds = ideas.filter((idea) => idea !== 'hexagons').length;
  const countOf = (idea: Idea, cellsForOne: number, most: number): number =>
    has(idea) ? Math.min(Math.round((2 * length) / (cellsForOne * (kinds + 1))) || 1, most) : 0;
  const isPlainHex = has('hexagons') && kinds === 0;
  return {
    field,
    mines: Math.round((length * (31 + randomBelow(random, 6))) / 100),
    open: Math.max(Math.round(length / (hasTotals ? 8 : 6)), hasTotals ? 2 : 3),
    blanks: countOf('blanks', 7, 6),
    lines: countOf('lines', has('hexagons') ? 10 : 8, 6),
    plots: countOf('plots', 9, 5),
    density: between(22, isPlainHex ? 46 : 60, effort),
    hardShare: between(10, has('hexagons') ? 40 : 55, effort),
  };
}

/** A recipe of a region, on a shape drawn from those that are near the effort's size. */
export function drawRecipe(region: Region, effort: number, random: Random): Recipe {
  const ideas = region === 'summit' ? pick(MIXTURES, random) : IDEAS[region];
  const shapes = shapesFor(ideas).filter(({ size }) => Math.abs(size - sizeAt(effort)) <= 5);
  return recipeFor(ideas, pick(shapes, random).field, effort, random);
}

function between(least: number, most: number, effort: number): number {
  return least + Math.round(((most - least) * effort) / 100);
}
