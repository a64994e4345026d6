import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameName, kindsOf, statisticsOf } from '../../../../src/mines/modes/statistics';
import { daily, result } from './results';

test('the log falls into kinds, in a fixed order', () => {
  const kinds = ['practice', 'classic/9x9/10', 'free/30x16/99', 'free/9x9/12', 'level/2', 'board'];
  const log = [...kinds, 'level/1', 'daily/2026-12-25', 'daily/2026-12-24'].map((kind) =>
    result({ kind }),
  );
  expect(kindsOf(log).map(({ name, results }) => [name, results.length])).toEqual([
    ['Levels', 2],
    ['The Daily', 2],
    ['9×9/12', 1],
    ['Expert', 1],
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
          .filter((game) => game.outcome === outcome && !game.hints && !game.retried)
          .sort((a, b) => a.time - b.time)
          .slice(0, 10);
      expect(statisticsOf(log).bestTimes).toEqual(best('cleared'));
      expect(statisticsOf(log).bestFlaggedTimes).toEqual(best('flagged'));
    }),
  );
});

test('a level or a Daily is named within its kind', () => {
  const games = [result({ kind: 'level/7' }), daily('2026-12-25'), result()];
  expect(games.map(gameName)).toEqual(['Level 7', 'Daily of 25 Dec 2026', '']);
});
