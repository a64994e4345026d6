import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodePuzzle, encodePuzzle } from '../../../../src/mines/formats/puzzleCode';
import { endlessPuzzle } from '../../../../src/mines/puzzles/endless';
import { measurePuzzle } from '../../../../src/mines/puzzles/measure';
import { REGIONS, STRENGTHS } from '../../../../src/mines/puzzles/regions';
import { expectPuzzleOf, expectToFitPhone, measuredByDefinition, sum } from './support';

const SEEDS = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2 ** 32 - 1 })), 2);

describe.each(REGIONS)('%s', (region) => {
  test('needs no guess and needs its idea, and is harder at each strength', () => {
    const points = STRENGTHS.map((strength) => {
      const boards = SEEDS.map((seed) => endlessPuzzle({ region, strength, seed }));
      for (const board of boards) {
        expectPuzzleOf(region, board);
        expectToFitPhone(board);
        expect(measurePuzzle(board)).toEqual(measuredByDefinition(board));
        expect(decodePuzzle(encodePuzzle(board))).toEqual(board);
      }
      expect(boards[0]).not.toEqual(boards[1]);
      return sum(boards.map((board) => measurePuzzle(board).stickingPoints));
    });
    expect(points[1]).toBeGreaterThan(points[0]);
    expect(points[2]).toBeGreaterThan(points[1]);
  });

  test('gives the same puzzle for the same seed', () => {
    const request = { region, strength: 'gentle', seed: SEEDS[0] };
    expect(endlessPuzzle(request)).toEqual(endlessPuzzle(request));
  });
});
