import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { Refusal } from '../../../../src/lib/refusal';
import { neighbours } from '../../../../src/mines/rules/field';
import { HIDDEN } from '../../../../src/mines/rules/position';
import { TooMuchWork } from '../../../../src/mines/solver/odds/budget';
import { oddsOf, settledBy } from '../../../../src/mines/solver/odds/odds';
import { readReference } from '../../../support/reference';
import { referenceTest } from '../../referenceTest';
import { cluesOf, countLayouts } from './oracle';
import { positionFrom, randomBoard, scatteredPosition, smallPositions } from './support';

const sum = (values) => values.reduce((total, value) => total + value, 0);

function expectBruteForceOdds(position) {
  const { total, mined, safe, mines } = countLayouts(position, cluesOf(position), true);
  if (total === 0) return expect(() => oddsOf(position)).toThrow(Refusal);
  const odds = oddsOf(position);
  expect(odds).toMatchObject({ safe, mines });
  for (const [cell, ways] of mined) expect(odds.probabilities[cell]).toBeCloseTo(ways / total, 12);
}

/** Whatever the layout, the odds around a number add up to it, and all the odds to the count. */
function expectOddsToAddUp(position, { probabilities }) {
  expect(sum(probabilities)).toBeCloseTo(position.mineCount, 6);
  const errors = cluesOf(position).map((clue) => {
    const around = neighbours(position, clue).map((cell) => probabilities[cell]);
    return Math.abs(sum(around) - position.cells[clue]);
  });
  expect(Math.max(...errors)).toBeLessThan(1e-9);
}

describe('against a brute-force count', () => {
  test('the odds and the certain cells agree', () => {
    fc.assert(fc.property(smallPositions, expectBruteForceOdds), { numRuns: 600 });
  });

  test('a position with a wrong number or count is refused just when no layout fits it', () => {
    const damages = fc.tuple(fc.nat(), fc.nat(4), fc.integer({ min: -2, max: 2 }));
    const property = fc.property(smallPositions, damages, (position, [place, number, extra]) => {
      const cells = position.cells.with(place % position.cells.length, number);
      const mineCount = Math.max(position.mineCount + extra, 0);
      expectBruteForceOdds({ ...position, cells, mineCount });
    });
    fc.assert(property, { numRuns: 600 });
  });

  test('any set of clues settles the same cells, with the mine count or without', () => {
    const choices = fc.noBias(fc.nat(2 ** 24));
    const property = fc.property(smallPositions, choices, fc.boolean(), (position, bits, count) => {
      const clues = cluesOf(position).filter((clue) => bits & (1 << clue));
      fc.pre(position.cells.filter((value) => value === HIDDEN).length <= 16);
      const { safe, mines } = countLayouts(position, clues, count);
      expect(settledBy(position, clues, count)).toEqual({ safe, mines });
    });
    fc.assert(property, { numRuns: 600 });
  });
});

describe('on the largest boards, where counts overflow a double', () => {
  const blank = range(100).map(() => 'H'.repeat(100));

  test('the odds match those worked out by hand', () => {
    // Either the three cells between the two 1s hold one mine, or each 1 has a mine of its own.
    const rows = blank.with(50, `${'H'.repeat(50)}1H1${'H'.repeat(47)}`);
    const outside = 10_000 - 15;
    const oneMine = (3 * (outside - 1998)) / 1999;
    const twoMines = 5 * 5;
    const { probabilities } = oddsOf(positionFrom(rows, 2000));
    expect(probabilities[5051]).toBeCloseTo(oneMine / (oneMine + twoMines) / 3, 10);
  });

  test('the odds of a thousand scattered numbers add up', () => {
    const random = mulberry32(1);
    const position = scatteredPosition(randomBoard(100, 100, 0.2, random), 0.12, 0, random);
    expectOddsToAddUp(position, oddsOf(position));
  });

  /** 600 pairs of 1s. A pair has one mine between its numbers, or two mines further out. */
  const pairs = blank.map((row, y) => (y % 3 === 1 && y < 90 ? 'H1H1H'.repeat(20) : row));
  const outside = 10_000 - 600 * 15;
  const between = 102;

  test('a count that only the rarest layouts fit still settles cells', () => {
    expect(oddsOf(positionFrom(pairs, 600)).safe).toHaveLength(outside + 600 * 10);
    expect(oddsOf(positionFrom(pairs, 1200 + outside)).mines).toHaveLength(outside);
    expect(() => oddsOf(positionFrom(pairs, 599))).toThrow('a count of 599 mines');
  });

  test('one mine more or fewer, and nothing is called certain', () => {
    for (const mineCount of [601, 1199 + outside]) {
      const { probabilities, safe, mines } = oddsOf(positionFrom(pairs, mineCount));
      expect(probabilities[between]).toBeGreaterThan(0);
      expect({ safe, mines }).toEqual({ safe: [], mines: [] });
    }
  });

  test('a position past the limit of work is refused, not estimated', () => {
    const rows = blank.map((row, y) => (y % 2 ? 'H3'.repeat(50) : row));
    expect(() => oddsOf(positionFrom(rows, 3000))).toThrow(TooMuchWork);
  });
});

test.each([
  [['H3', 'H1'], 2, 'The number at B1 contradicts the cells around it.'],
  [['FH', '0H'], 1, 'The number at A2 contradicts the cells around it.'],
  [['1H', 'HH'], 2, 'The numbers and flags do not fit a count of 2 mines.'],
  [['FF', 'HH'], 1, 'The numbers and flags do not fit a count of 1 mine.'],
])('the contradiction in %j with %i mines is named', (rows, mineCount, message) => {
  expect(() => oddsOf(positionFrom(rows, mineCount))).toThrow(message);
});

referenceTest('the odds match those of positions.json', () => {
  for (const { rows, mines, probabilities } of readReference('positions.json')) {
    const odds = oddsOf(positionFrom(rows, mines));
    const errors = probabilities
      .flat()
      .map((chance, cell) => Math.abs((chance ?? 0) - odds.probabilities[cell]));
    expect(Math.max(...errors)).toBeLessThan(2e-8);
  }
});

referenceTest('the positions that other solvers do not finish get odds that add up', () => {
  for (const { rows, mines } of readReference('positions-unsolved.json')) {
    const position = positionFrom(rows, mines);
    expectOddsToAddUp(position, oddsOf(position));
  }
});
