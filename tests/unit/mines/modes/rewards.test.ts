import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { boardAward, daysDoneIn } from '../../../../src/mines/modes/medals';
import {
  isOnLosingRun,
  NO_PROGRESS,
  withFindings,
  withResults,
} from '../../../../src/mines/modes/progress';
import { awaitsFindings, isProven } from '../../../../src/mines/modes/records';
import { squaresOf } from '../../../../src/mines/modes/squares';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { ONE_LIFE } from '../rules/arbitraryGames';
import { daily, dailyPuzzle, puzzle, result } from './results';

const DAY = '2026-12-25';
const after = (...results) => withResults(NO_PROGRESS, results);

test.each([
  ['no luck', result({ lucky: 0 }), true],
  ['a retry with no luck', result({ lucky: 0, retried: true }), true],
  ['relaxed play with no stop', result({ lucky: 0, relaxed: true, stops: 0 }), true],
  ['a perfect puzzle', puzzle('trail/1'), true],
  ['moves that have not been judged', result(), false],
  ['a lucky dig', result({ lucky: 1 }), false],
  ['a hint', result({ lucky: 0, hints: 1 }), false],
  ['a lost life', result({ lucky: 0, livesLost: 1 }), false],
  ['a stopped dig', result({ lucky: 0, relaxed: true, stops: 1 }), false],
  ['a game given up', result({ lucky: 0, outcome: 'abandoned' }), false],
])('whether %s earns the seal', (_, game, expected) => expect(isProven(game)).toBe(expected));

test('findings that come later give the progress that they would have given at once', () => {
  const games = fc.array(
    fc
      .record({
        kind: fc.constantFrom('level/1', `daily/${DAY}`, 'free/9x9/10'),
        time: fc.nat(9),
        endedAt: fc.nat(9),
        hints: fc.nat(1),
        lucky: fc.nat(1),
        flags: fc.nat(1),
      })
      .map(result),
  );
  fc.assert(
    fc.property(games, (judged) => {
      const bare = judged.map((game) => ({ ...game, lucky: undefined, flags: undefined }));
      expect(bare.every(awaitsFindings)).toBe(true);
      expect(after(...bare).counts.unjudged).toBe(bare.length);
      expect(withFindings(after(...bare), judged)).toEqual(after(...judged));
    }),
  );
});

test.each([
  ['a loss', [{ outcome: 'lost' }], undefined],
  ['a loss and a win', [{ outcome: 'lost' }, { lucky: 2 }], ['cleared', false]],
  ['a loss and a proven win', [{ outcome: 'lost' }, { lucky: 0 }], ['cleared', true]],
  ['a lucky win', [{ lucky: 1 }], ['firstTry', false]],
  ['a hinted win', [{ lucky: 0, hints: 1 }], ['firstTry', false]],
  ['a lucky win and a proven one', [{ lucky: 1 }, { lucky: 0 }], ['firstTry', true]],
  ['a proven win and a loss', [{ lucky: 0 }, { outcome: 'lost' }], ['proven', true]],
  ['a proven relaxed win', [{ lucky: 0, relaxed: true, stops: 0 }], ['cleared', true]],
  ['a relaxed win with a stop', [{ lucky: 0, relaxed: true, stops: 1 }], ['cleared', false]],
])('the medal for %s, in whichever order they are logged', (_, attempts, expected) => {
  const log = attempts.map((changes) => daily(DAY, changes));
  for (const order of [log, log.toReversed()]) {
    const award = boardAward(after(...order), DAY);
    expect(award && [award.medal, award.isSealed]).toEqual(expected);
  }
});

test('a month is full when each of its days has either Daily cleared, however late', () => {
  const dates = range(28).map((day) => `2026-02-${String(day + 1).padStart(2, '0')}`);
  const log = dates.map((date, day) => (day % 2 ? daily : dailyPuzzle)(date, { startedOn: DAY }));
  const lost = daily(dates[0], { outcome: 'lost' });
  expect(daysDoneIn(after(...log), '2026-02')).toEqual({ done: 28, days: 28 });
  expect(daysDoneIn(after(lost, ...log.slice(1)), '2026-02')).toEqual({ done: 27, days: 28 });
});

test.each([
  [['lost', 'lost'], false],
  [['cleared', 'lost', 'abandoned', 'lost', 'lost'], true],
  [['lost', 'lost', 'lost', 'cleared'], false],
  [['lost', 'cleared', 'lost', 'lost'], false],
])('whether %j is a losing run', (outcomes, expected) => {
  expect(isOnLosingRun(after(...outcomes.map((outcome) => result({ outcome }))))).toBe(expected);
});

describe('the squares', () => {
  // Eight safe cells, each a dig of its own, so each dig is one square.
  const board = boardFromRows(['...', '.*.', '...']);
  const SAFE = [0, 1, 2, 3, 5, 6, 7, 8];
  const dig = (cell, at) => ({ action: 'dig', cell, at });
  const row = (rest, marks) => range(8).map((part) => marks[part] ?? rest);

  test('tell where a win was slow, hinted and lucky', () => {
    const times = [0, 100, 2000, 2100, 60_000, 60_100, 60_200, 60_300];
    const moves = SAFE.map((cell, index) => dig(cell, times[index]));
    moves.splice(4, 0, { action: 'hint', cell: 5, at: 50_000 });
    expect(squaresOf({ board, rules: ONE_LIFE, moves }, [0, 6])).toEqual({
      pace: row('quick', { 2: 'steady', 4: 'slow' }),
      hints: row('none', { 4: 'hint' }),
      luck: row('none', { 0: 'lucky', 5: 'lucky' }),
    });
  });

  test('end where a game was lost', () => {
    const { pace, hints } = squaresOf(
      { board, rules: ONE_LIFE, moves: [dig(0, 0), dig(4, 9)] },
      [],
    );
    expect(pace).toEqual(row('unreached', { 0: 'quick', 1: 'mine' }));
    expect(hints).toEqual(row('unreached', { 0: 'none', 1: 'none' }));
  });

  test('are the same whichever cells were dug, and have no pace in relaxed play', () => {
    const squares = (cells, rules) => squaresOf({ board, rules, moves: cells.map(dig) }, [2]);
    expect(squares(SAFE.toReversed(), ONE_LIFE)).toEqual(squares(SAFE, ONE_LIFE));
    expect(squares(SAFE, { ...ONE_LIFE, relaxed: true }).pace).toBeUndefined();
  });
});
