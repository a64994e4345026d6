import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mulberry32 } from '../../../../src/lib/random';
import { Changes } from '../../../../src/mines/puzzles/making/changes';
import { boardOf, cellsIn } from '../../../../src/mines/puzzles/making/draft';
import { deepRules, positionAt } from '../../../../src/mines/puzzles/making/deepRules';
import { maskOf, without } from '../../../../src/mines/puzzles/making/masks';
import { drawRecipe } from '../../../../src/mines/puzzles/making/regionRecipes';
import { playRounds } from '../../../../src/mines/puzzles/making/rounds';
import { shortDeepRules } from '../../../../src/mines/puzzles/making/shortSteps';
import { REGIONS } from '../../../../src/mines/puzzles/regions';
import { cluesOf, countLayouts, playByDefinition } from '../solver/oracle';
import { needsGuess } from './plainSearch';

/** First drafts, most of which get stuck. */
const draftsAt = (effort) =>
  fc.tuple(fc.constantFrom(...REGIONS), fc.integer()).map(([region, seed]) => {
    const random = mulberry32(seed);
    const recipe = drawRecipe(region, effort, random);
    return new Changes({ ...recipe, open: 2 * recipe.open }, random).first();
  });

test('a draft is played in the rounds of the definition', () => {
  fc.assert(
    fc.property(draftsAt(0), (draft) => {
      const { rounds, left } = playRounds(draft, deepRules);
      const expected = playByDefinition(boardOf(draft));
      expect(rounds.map(({ rule }) => rule)).toEqual(expected.rounds.map(({ rule }) => rule));
      expect(left > 0).toBe(expected.grade === null);
      expect(needsGuess(boardOf(draft))).toBe(expected.grade === null);
    }),
    { numRuns: 150 },
  );
});

test('the search for another layout settles just the cells that brute force does', () => {
  let chains = 0;
  fc.assert(
    fc.property(draftsAt(50), (draft) => {
      const { rounds, left } = playRounds(draft);
      if (left === 0) return;
      const hidden = [draft.open, ...rounds].reduce(without, maskOf([...draft.on.cells.keys()]));
      const position = positionAt(draft, hidden);
      const { safe, mines } = countLayouts(position, cluesOf(position), false);
      const round = shortDeepRules(Infinity, false)(draft, hidden);
      const expected = [...safe, ...mines].sort((one, other) => one - other);
      expect(round ? cellsIn(draft.on, round) : []).toEqual(expected);
      if (round) chains++;
    }),
    { numRuns: 150 },
  );
  expect(chains).toBeGreaterThan(5);
});
