import { expect, test } from 'vitest';
import { addDays } from '../../../../src/lib/dates';
import { range } from '../../../../src/lib/numbers';
import { encodePuzzle } from '../../../../src/mines/formats/puzzleCode';
import { dailyPuzzle } from '../../../../src/mines/puzzles/daily';
import { measurePuzzle } from '../../../../src/mines/puzzles/measure';
import { regionOfDate, REGIONS } from '../../../../src/mines/puzzles/regions';
import { shapesOf } from '../../../../src/mines/puzzles/making/shapes';
import { rowsOf } from '../../../../src/mines/rules/board';
import { expectPuzzleOf, expectToFitPhone, sum } from './support';

const MONDAY = '2027-01-04';
const FORTNIGHT = range(14).map((day) => addDays(MONDAY, day));
const FAR_DATES = ['0000-01-01', '0001-01-01', '1969-12-31', '2028-02-29', '9999-12-31'];
const puzzles = new Map([...FORTNIGHT, ...FAR_DATES].map((date) => [date, dailyPuzzle(date)]));

// Everyone must get the same puzzle on every version. If this fails, the code is wrong, not the test.
test('the Daily puzzles, and the shapes that they are drawn from, never change', async () => {
  const codes = [...puzzles].map(([date, board]) => `${date} ${encodePuzzle(board)}\n`);
  const shapes = ['square', 'hex'].flatMap((grid) =>
    shapesOf(grid).map(({ field }) => `${grid} ${rowsOf({ ...field, mines: [] }).join(' ')}\n`),
  );
  await expect([...codes, ...shapes].join('')).toMatchFileSnapshot('goldenDaily.txt');
});

test.each([...puzzles])('%s needs no guess, and needs the idea of its region', (date, board) => {
  expectPuzzleOf(regionOfDate(date), board);
  expectToFitPhone(board);
});

test('Monday is the gentlest day, and Sunday the hardest', () => {
  const points = FORTNIGHT.map((date) => measurePuzzle(puzzles.get(date)).stickingPoints);
  const [monday, ...rest] = range(7).map((day) => sum([points[day], points[day + 7]]));
  const sunday = rest.pop();
  expect(monday).toBeLessThan(Math.min(...rest));
  expect(sunday).toBeGreaterThan(Math.max(...rest));
});

test.each([MONDAY, '1969-12-10'])('in six weeks from %s, each region has each weekday', (first) => {
  for (const day of range(7)) {
    const regions = range(6).map((week) => regionOfDate(addDays(first, 7 * week + day)));
    expect(regions.toSorted()).toEqual(REGIONS.toSorted());
  }
});
