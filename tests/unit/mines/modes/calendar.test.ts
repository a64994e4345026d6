import { expect, test } from 'vitest';
import { nextMonth, previousMonth, weeksOf } from '../../../../src/mines/modes/calendar';

test.each([
  ['2027-02', 4, 0, 28],
  ['2028-02', 5, 1, 29],
  ['2026-11', 6, 6, 30],
])('%s has %i weeks, begins %i days after a Monday and has %i days', (month, ...expected) => {
  const weeks = weeksOf(month);
  const days = weeks.flat();
  expect([weeks.length, days.findIndex(Boolean), days.filter(Boolean).length]).toEqual(expected);
});

test('months follow each other, short ones and the turn of the year included', () => {
  const months = ['2026-12', '2027-01', '2027-02', '2027-03'];
  expect(months.slice(0, -1).map(nextMonth)).toEqual(months.slice(1));
  expect(months.slice(1).map(previousMonth)).toEqual(months.slice(0, -1));
});
