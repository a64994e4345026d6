import fc from 'fast-check';
import { expect, test } from 'vitest';
import { phraseText } from '../../../../src/i18n/phrase';
import { bestTimeOf, NO_PROGRESS, withResults } from '../../../../src/mines/modes/progress';
import {
  averageOf,
  gameName,
  groupsOf,
  rareGroups,
  statisticsOf,
} from '../../../../src/mines/modes/statistics';
import { daily, result } from './results';

test('the log falls into kinds, in a fixed order', () => {
  const kinds = ['practice', 'classic/9x9/10', 'free/30x16/99', 'free/9x9/12', 'level/2', 'board'];
  const log = [
    ...kinds,
    'free/30x16/99/chain',
    'level/1',
    'daily/2026-12-25',
    'daily/2026-12-24',
  ].map((kind) => result({ kind }));
  expect(groupsOf(log).map(({ name, results }) => [phraseText(name), results.length])).toEqual([
    ['Levels', 2],
    ['The Daily', 2],
    ['9×9/12', 1],
    ['Expert', 1],
    ['Expert, Chains', 1],
    ['Beginner, classic rules', 1],
    ['Shared boards', 1],
    ['Practice', 1],
  ]);
});

test('a loss or a game given up ends a run', () => {
  const outcomes = 'cleared flagged cleared lost cleared abandoned cleared cleared'.split(' ');
  const { played, wins, run, bestRun } = statisticsOf(
    outcomes.map((outcome) => result({ outcome })),
  );
  expect([played, wins.length, run, bestRun]).toEqual([8, 6, 2, 3]);
});

test('the best times are the ten fastest clean wins, with wins by flagging apart', () => {
  const game = fc.record({
    outcome: fc.constantFrom('cleared', 'flagged', 'lost'),
    time: fc.nat(30),
    hints: fc.constantFrom(0, 0, 0, 1),
    retried: fc.constantFrom(false, false, false, true),
  });
  fc.assert(
    fc.property(fc.array(game.map(result), { maxLength: 150, size: 'max' }), (log) => {
      const best = (outcome) =>
        log
          .filter(
            (game) => game.outcome === outcome && game.time > 0 && !game.hints && !game.retried,
          )
          .sort((a, b) => a.time - b.time)
          .slice(0, 10);
      expect(statisticsOf(log).bestTimes).toEqual(best('cleared'));
      expect(statisticsOf(log).bestFlaggedTimes).toEqual(best('flagged'));
    }),
  );
});

test('a level or a Daily is named within its kind', () => {
  const games = [result({ kind: 'level/7' }), daily('2026-12-25'), result()];
  expect(games.map(gameName).map((name) => name && phraseText(name))).toEqual([
    'Level 7',
    'Daily of 25 Dec 2026',
    undefined,
  ]);
});

test('the head of the best times is the record that a result sheet compares with', () => {
  const kinds = ['daily/2026-12-24', 'daily/2026-12-25', 'free/9x9/10/chain', 'board', 'practice'];
  const game = fc.record({
    kind: fc.constantFrom(...kinds),
    outcome: fc.constantFrom('cleared', 'cleared', 'lost'),
    time: fc.nat(30),
    hints: fc.constantFrom(0, 0, 1),
    retried: fc.constantFrom(false, false, true),
  });
  fc.assert(
    fc.property(fc.array(game), (games) => {
      const log = games.map(result);
      const progress = withResults(NO_PROGRESS, log);
      for (const { results, hasRecords } of groupsOf(log)) {
        const best = statisticsOf(results).bestTimes[0]?.time ?? Infinity;
        expect(best).toBe(bestTimeOf(progress, results[0].kind));
        if (!hasRecords) expect(best).toBe(Infinity);
      }
    }),
  );
});

test('an average drops the fastest and the slowest, and counts only what could be a record', () => {
  const clears = [10, 20, 30, 40, 90, 80].map((seconds) => result({ time: seconds * 1000 }));
  const others = [
    { hints: 1 },
    { retried: true },
    { relaxed: true },
    { time: 0 },
    { outcome: 'flagged' },
  ];
  const wins = [...clears, ...others.map((changes) => result({ time: 1, ...changes }))];
  expect(averageOf(wins, 5)).toEqual({ latest: 50_000, best: 30_000 });
  expect(averageOf(wins, 7)).toBeUndefined();
});

test('the best times without flags leave out a win whose flags are not yet counted', () => {
  const wins = [
    { flags: 0, time: 9 },
    { flags: 2, time: 1 },
    { time: 2 },
    { flags: 0, time: 5 },
    { flags: 0, time: 3, hints: 1 },
  ];
  const { bestFlaglessTimes } = statisticsOf(wins.map(result));
  expect(bestFlaglessTimes.map(({ time }) => time)).toEqual([5, 9]);
});

test('of many sizes, the presets and the latest played stay on show', () => {
  const sizes = [12, 5, 6, 7, 8, 9, 10, 11].map((width) => `free/${width}x7/9`);
  const log = ['level/1', 'free/30x16/99', ...sizes].map((kind) => result({ kind }));
  expect(rareGroups(groupsOf(log)).map(({ key }) => key)).toEqual([
    'free/5x7/9',
    'free/6x7/9',
    'free/12x7/9',
  ]);
  expect(rareGroups(groupsOf(log.slice(0, 7)))).toEqual([]);
});
