import fc from 'fast-check';
import { expect, test } from 'vitest';
import { efficiencyOf, speedOf } from '../../../../src/mines/modes/records';
import {
  isPersonalBest,
  bestTimeOf,
  NO_PROGRESS,
  withResults,
} from '../../../../src/mines/modes/progress';
import { isUnlocked } from '../../../../src/mines/modes/levels';
import { daily, result } from './results';

const after = (...results) => withResults(NO_PROGRESS, results);

test('a level keeps its most stars and its shortest time, and opens the next', () => {
  const progress = after(
    result({ kind: 'level/1', stars: 3, time: 9000 }),
    result({ kind: 'level/1', stars: 1, time: 4000 }),
    result({ kind: 'level/2', outcome: 'lost', time: 10 }),
  );
  expect(progress.levels).toEqual({ 1: { stars: 3, time: 4000 } });
  expect([1, 2, 3].map((level) => isUnlocked(progress, level))).toEqual([true, true, false]);
  expect([1, 2].map((level) => isUnlocked(NO_PROGRESS, level))).toEqual([true, false]);
});

test('every attempt at a Daily is counted', () => {
  const attempts = ['lost', 'abandoned', 'cleared'].map((outcome) =>
    daily('2026-12-25', { outcome }),
  );
  expect(after(...attempts).dailies['2026-12-25'].endings).toHaveLength(3);
});

test('the order of results makes no difference, so logs can merge', () => {
  const results = fc.array(
    fc
      .record({
        kind: fc.constantFrom(
          'level/1',
          'level/2',
          'daily/2026-12-25',
          'daily/2026-12-24',
          'free/9x9/10',
        ),
        outcome: fc.constantFrom('cleared', 'flagged', 'lost'),
        startedOn: fc.constantFrom('2026-12-25', '2026-12-26'),
        endedAt: fc.nat(3),
        hints: fc.nat(1),
        time: fc.nat(100),
        stars: fc.nat(3),
        relaxed: fc.boolean(),
        lucky: fc.option(fc.nat(1), { nil: undefined }),
        flags: fc.nat(1),
      })
      .map(result),
  );
  fc.assert(
    fc.property(results, (log) => {
      const oneByOne = log.reduceRight((sofar, next) => withResults(sofar, [next]), NO_PROGRESS);
      expect(oneByOne).toEqual(after(...log));
    }),
  );
});

test.each([
  ['a faster win', { time: 9 }, true],
  ['an equal time', { time: 10 }, false],
  ['the first win of another size', { kind: 'free/16x16/40' }, true],
  ['the first win under classic rules', { kind: 'classic/9x9/10' }, true],
  ['the first win by flagging', { outcome: 'flagged' }, true],
  ['the first win at a chosen grade', { kind: 'free/9x9/10/chain' }, true],
  ['a hinted, retried win of a level', { kind: 'level/1', hints: 1, retried: true }, true],
  ['a first attempt at a Daily', { kind: 'daily/2026-12-25' }, true],
  ['a hinted Daily', { kind: 'daily/2026-12-25', hints: 1 }, false],
  ['a retried Daily', { kind: 'daily/2026-12-25', retried: true }, false],
  ['a shared board', { kind: 'board' }, false],
  ['a win with no time on the clock', { time: 0 }, false],
  ['such a win of a level', { kind: 'level/1', time: 0 }, false],
  ['a relaxed win', { time: 9, relaxed: true, stops: 0 }, false],
  ['a relaxed win of a level', { kind: 'level/1', relaxed: true, stops: 0 }, false],
  ['a race', { kind: 'race/1Ab' }, false],
  ['a loss', { time: 9, outcome: 'lost' }, false],
  ['a hinted win', { time: 9, hints: 1 }, false],
  ['a retried board', { time: 9, retried: true }, false],
  ['practice', { time: 9, kind: 'practice' }, false],
])('whether %s is a personal best', (_, changes, expected) => {
  expect(isPersonalBest(after(result({ time: 10 })), result(changes))).toBe(expected);
});

test('only the earliest attempt at a Daily can hold its record, whatever the result says', () => {
  const fair = daily('2026-12-24', { time: 50 });
  const lost = daily('2026-12-25', { outcome: 'lost' });
  const again = daily('2026-12-25', { time: 5 });
  expect(isPersonalBest(after(fair, lost), again)).toBe(false);
  expect(bestTimeOf(after(again, fair, lost), fair.kind)).toBe(50);
  expect(isPersonalBest(after(fair, lost, again), daily('2026-12-26', { time: 40 }))).toBe(true);
  expect(isPersonalBest(after(fair), daily('2026-12-26', { time: 60 }))).toBe(false);
});

test('speed and efficiency count only the 3BV that the player cleared', () => {
  expect(speedOf(result())).toBe(0.6);
  expect(efficiencyOf(result())).toBe(0.75);
  expect(speedOf(result({ time: 0 }))).toBeNull();
  expect(efficiencyOf(result({ actions: 0 }))).toBeNull();
});
