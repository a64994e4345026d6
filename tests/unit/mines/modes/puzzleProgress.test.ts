import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import {
  featsOf,
  isPersonalBest,
  NO_PROGRESS,
  withResults,
} from '../../../../src/mines/modes/progress';
import { puzzlesUnderWay } from '../../../../src/mines/modes/specs/trail';
import {
  groupsOf,
  statisticsOf,
  talliesByRegion,
  tallyOf,
} from '../../../../src/mines/modes/statistics';
import { streakOf } from '../../../../src/mines/modes/streak';
import { nextPuzzle, stampOf } from '../../../../src/mines/modes/trail';
import { daily, dailyPuzzle, puzzle } from './results';

const after = (...log) => withResults(NO_PROGRESS, log);
const late = (date) => dailyPuzzle(date, { startedOn: '2026-12-28', endedOn: '2026-12-28' });

test.each([
  [[{}], 'perfect'],
  [[{ hints: 1 }], 'done'],
  [[{ stops: 1 }], 'done'],
  [[{ outcome: 'abandoned' }], undefined],
  [[{ stops: 1 }, {}, { hints: 3 }, { outcome: 'abandoned' }], 'perfect'],
])('the endings %j earn the stamp %s', (endings, stamp) => {
  const progress = after(...endings.map((changes) => puzzle('trail/9', changes)));
  expect([stampOf(progress, 9), stampOf(progress, 10)]).toEqual([stamp, undefined]);
});

describe('the player’s place', () => {
  const done = (number, endedAt) => puzzle(`trail/${number}`, { endedAt });

  test('follows the puzzle that was last done for the first time', () => {
    expect(nextPuzzle(NO_PROGRESS)).toBe(1);
    expect(nextPuzzle(after(done(91, 10), done(3, 20), done(4, 5)))).toBe(5);
    expect(nextPuzzle(after(done(3, 10), done(91, 20), done(3, 30)))).toBe(92);
    expect(nextPuzzle(after(...range(180).map((index) => done(index + 1, index))))).toBeUndefined();
  });

  test('is a puzzle under way, unless another has been done since', () => {
    expect(nextPuzzle(after(done(3, 10)), { number: 40, savedAt: 11 })).toBe(40);
    expect(nextPuzzle(after(done(3, 10)), { number: 40, savedAt: 9 })).toBe(4);
  });

  test('is never a game of another mode', () => {
    const paths = ['trail/moor', 'trail/40', 'level/4', 'puzzle/2026-01-01', 'unknown'];
    const saves = paths.map((path, savedAt) => ({ address: `/mines/${path}`, savedAt }));
    expect(puzzlesUnderWay(saves)).toEqual([{ number: 40, savedAt: 1 }]);
  });
});

describe('the streak', () => {
  const streak = (...log) => streakOf(after(...log), '2026-12-28');

  test('is kept by either Daily, and both on one day count once', () => {
    const log = [daily('2026-12-26'), dailyPuzzle('2026-12-27', { hints: 4 }), daily('2026-12-28')];
    expect(streak(...log)).toEqual({ current: 3, best: 3 });
    expect(streak(...log, dailyPuzzle('2026-12-26'), dailyPuzzle('2026-12-28')).best).toBe(3);
  });

  test('is not kept by a puzzle that was late, given up or of the Trail', () => {
    const onTheDay = { startedOn: '2026-12-27', endedOn: '2026-12-27' };
    const others = [
      late('2026-12-27'),
      dailyPuzzle('2026-12-27', { outcome: 'abandoned' }),
      puzzle('trail/1', onTheDay),
    ];
    expect(streak(daily('2026-12-26'), ...others, daily('2026-12-28')).best).toBe(1);
  });

  test('is not lost by playing the puzzle again later', () => {
    const progress = after(dailyPuzzle('2026-12-27', { stops: 1 }), late('2026-12-27'));
    expect(progress.dailyPuzzles).toEqual({ '2026-12-27': { perfect: true, onItsDay: true } });
  });
});

const logs = fc.array(
  fc
    .record({
      kind: fc.constantFrom(
        'trail/1',
        'trail/31',
        'puzzle/2026-12-25',
        'puzzle/2026-12-24',
        'endless/moor/steep',
        'sharedPuzzle',
      ),
      outcome: fc.constantFrom('cleared', 'abandoned'),
      startedOn: fc.constantFrom('2026-12-24', '2026-12-25'),
      endedAt: fc.nat(5),
      hints: fc.nat(1),
      stops: fc.nat(1),
    })
    .map((changes) => puzzle(changes.kind, changes)),
);

test('the order of puzzles makes no difference, and none sets a best time', () => {
  fc.assert(
    fc.property(logs, (log) => {
      expect(after(...log.toReversed())).toEqual(after(...log));
      expect(after(...log).bests).toEqual({});
      expect(log.filter((each) => isPersonalBest(NO_PROGRESS, each))).toEqual([]);
      expect(statisticsOf(log).bestTimes).toEqual([]);
    }),
  );
  expect([NO_PROGRESS.trail, NO_PROGRESS.dailyPuzzles]).toEqual([{}, {}]);
});

test('the results that hold a feat are enough for every stamp and the streak', () => {
  fc.assert(
    fc.property(logs, (log) => {
      const holders = new Map();
      for (const each of log) {
        for (const [feat, score] of Object.entries(featsOf(each))) {
          if (!(holders.get(feat)?.score >= score)) holders.set(feat, { each, score });
        }
      }
      const seen = (progress) => [
        stampOf(progress, 1),
        stampOf(progress, 31),
        progress.dailyPuzzles,
      ];
      expect(seen(after(...Array.from(holders.values(), ({ each }) => each)))).toEqual(
        seen(after(...log)),
      );
    }),
  );
});

test('the statistics count puzzles by mode and by region', () => {
  const log = [
    puzzle('sharedPuzzle'),
    puzzle('trail/31', { outcome: 'abandoned' }),
    puzzle('trail/31', { stops: 2 }),
    puzzle('trail/2'),
    puzzle('endless/summit/gentle'),
    dailyPuzzle('2026-12-29'),
  ];
  const groups = groupsOf(log);
  expect(groups.map(({ key }) => key)).toEqual(['trail', 'puzzle', 'endless', 'sharedPuzzle']);
  expect(tallyOf(groups[0].results)).toEqual({ played: 3, cleared: 2, perfect: 1 });
  const one = { played: 1, cleared: 1, perfect: 1 };
  expect(groups.map(({ results }) => talliesByRegion(results))).toEqual([
    [
      ['orchard', one],
      ['moor', { played: 2, cleared: 1, perfect: 0 }],
    ],
    [['terraces', one]],
    [['summit', one]],
    [],
  ]);
});
