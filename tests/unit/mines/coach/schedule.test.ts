import { describe, expect, test } from 'vitest';
import { addDays } from '../../../../src/lib/dates';
import { range } from '../../../../src/lib/numbers';
import { mistakesIn } from '../../../../src/mines/coach/mistakes';
import { searchesFor, searchesForDue } from '../../../../src/mines/coach/mistakeSearch';
import {
  afterDrill,
  dueBy,
  dueDate,
  LONGEST_SCHEDULE,
  nextReturn,
  surplusOf,
} from '../../../../src/mines/coach/schedule';
import { recordFrom } from './support';

const TODAY = '2026-12-30';
const entry = (gameId, move, timesRight, daysAgo) => ({
  gameId,
  move,
  timesRight,
  on: addDays(TODAY, -daysAgo),
});

test('a mistake that is put right comes back after 3 days, then after 7, and then retires', () => {
  const once = afterDrill(undefined, true, TODAY);
  expect(dueDate(once)).toBe('2027-01-02');
  const twice = afterDrill(once, true, '2027-01-02');
  expect(dueDate(twice)).toBe('2027-01-09');
  expect(dueDate(afterDrill(twice, true, '2027-01-09'))).toBeUndefined();
});

test('a wait runs from the day of the drill, however late that was', () => {
  expect(dueDate(afterDrill({ timesRight: 1, on: TODAY }, true, '2027-03-01'))).toBe('2027-03-08');
});

test('solving one before it is due changes nothing', () => {
  const waiting = { timesRight: 1, on: TODAY };
  expect(afterDrill(waiting, true, '2027-01-01')).toEqual(waiting);
});

test.each([undefined, { timesRight: 1, on: TODAY }, { timesRight: 2, on: '2026-12-01' }])(
  'a slip or a hint leaves %j due, with all of its waits to come',
  (before) => {
    const slipped = afterDrill(before, false, TODAY);
    expect(dueDate(slipped)).toBe(TODAY);
    expect(dueDate(afterDrill(slipped, true, TODAY))).toBe('2027-01-02');
  },
);

test('one that has retired stays so', () => {
  expect(dueDate(afterDrill({ timesRight: 3, on: TODAY }, false, '2027-06-01'))).toBeUndefined();
});

test('the longest overdue is first, and the next return is the soonest after today', () => {
  const schedule = [
    entry('due', 0, 1, 3),
    entry('later', 0, 2, 0),
    entry('soon', 0, 1, 2),
    entry('retired', 0, 3, 100),
    entry('overdue', 0, 2, 9),
  ];
  expect(dueBy(schedule, TODAY).map(({ gameId }) => gameId)).toEqual(['overdue', 'due']);
  expect(nextReturn(schedule, TODAY)).toBe('2026-12-31');
  expect(nextReturn(schedule, '2027-01-06')).toBeUndefined();
});

test('a schedule that is too long forgets the earliest retired before any that is waiting', () => {
  const waiting = range(LONGEST_SCHEDULE - 1).map((move) => entry('waiting', move, 1, 900 - move));
  const [late, early] = [entry('retired', 0, 3, 1), entry('retired', 1, 3, 2)];
  expect(surplusOf([...waiting, late])).toEqual([]);
  expect(surplusOf([...waiting, late, early])).toEqual([early]);
  const more = [entry('new', 0, 1, 0), entry('new', 1, 1, 0)];
  expect(surplusOf([...more, ...waiting, late])).toEqual([late, waiting[0]]);
});

describe('the list', () => {
  // Move 0 is lucky, and move 1 hits a mine.
  const record = recordFrom(['*...*', '.*..*', '.....', '.....'], [0, 3], ['dig B1', 'dig B2']);
  const listOf = (searches) =>
    mistakesIn(searches.map((search) => ({ ...search, record }))).map(
      ({ gameId, move }) => `${gameId} ${move}`,
    );

  test('has those that have come back, from games of any age, and then the new ones', () => {
    const schedule = [
      entry('old', 0, 1, 4),
      entry('a', 1, 1, 0),
      entry('b', 1, 3, 9),
      entry('b', 0, 0, 0),
    ];
    expect(listOf(searchesForDue(schedule, ['a', 'b'], TODAY))).toEqual(['old 0', 'b 0', 'a 0']);
  });

  test('is filled to 30 with due ones, however many are put away', () => {
    const ids = range(50).map((index) => `game${index}`);
    const schedule = ids.slice(0, 20).flatMap((id) => [entry(id, 0, 1, 0), entry(id, 1, 3, 0)]);
    expect(listOf(searchesForDue(schedule, ids, TODAY))).toEqual(
      ids.slice(20, 35).flatMap((id) => [`${id} 1`, `${id} 0`]),
    );
  });

  test('can be of one move, and then has the position before that move', () => {
    const [search] = searchesFor([{ gameId: 'a', move: 0 }]);
    const found = mistakesIn([{ ...search, record }]);
    expect(found).toMatchObject([{ gameId: 'a', move: 0, drill: { near: 1 } }]);
    expect(found[0].drill.game.covers[1]).toBe('hidden');
  });
});
