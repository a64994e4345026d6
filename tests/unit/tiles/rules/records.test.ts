import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { mulberry32, shuffled } from '../../../../src/lib/random';
import { averageOf, tilesSchema } from '../../../../src/tiles/rules/records';

const logOf = (changes) =>
  changes.map((change, index) => ({
    ...{ id: `game-${index}`, endedAt: index, side: 4, moves: 100, time: 60_000 },
    ...{ assisted: false, linked: false, ...change },
  }));
const summaryOf = (log) => log.reduce(tilesSchema.summary.add, tilesSchema.summary.empty);

test('records are kept for each size, and assisted or linked games set none', () => {
  const summary = summaryOf(
    logOf([
      { time: 50_000, moves: 120 },
      { time: 70_000, moves: 90 },
      { time: 1, moves: 1, assisted: true },
      { time: 1, moves: 1, linked: true },
      { time: 9000, moves: 30, side: 3 },
    ]),
  );
  expect(summary[4]).toMatchObject({ solved: 4, bestTime: 50_000, fewestMoves: 90 });
  expect(summary[4].recent).toHaveLength(2);
  expect(summary[3]).toMatchObject({ solved: 1, bestTime: 9000, fewestMoves: 30 });
  expect(summary[5]).toMatchObject({ solved: 0, bestTime: null });
});

test('an average covers the latest games, less the best and the worst', () => {
  const times = [9999, 10, 10, 10, 10, 10, 10, 10, 20, 500, 30, 1, 70];
  const tallyOf = (count) => summaryOf(logOf(times.slice(0, count).map((time) => ({ time }))))[4];
  expect(averageOf(tallyOf(13), 5, 'time')).toBe(40);
  expect(averageOf(tallyOf(13), 12, 'time')).toBe(19);
  expect(averageOf(tallyOf(11), 12, 'time')).toBeNull();
});

test('the summary does not depend on the order of the log', () => {
  const change = fc.record({ endedAt: fc.nat(5), time: fc.nat(), assisted: fc.boolean() });
  fc.assert(
    fc.property(fc.array(change, { size: 'medium' }), fc.integer(), (changes, seed) => {
      const log = logOf(changes);
      expect(summaryOf(shuffled(log, mulberry32(seed)))).toEqual(summaryOf(log));
    }),
  );
});

const SAVE = {
  id: 'a',
  start: [8, 6, 7, 2, 5, 4, 3, 0, 1],
  pushes: [{ cell: 1, at: 0 }],
  undone: [3, 0],
  elapsed: 900,
  assisted: false,
};

test('a sound save is accepted', () => {
  expect(v.parse(tilesSchema.save, SAVE)).toEqual(SAVE);
});

test.each([
  ['a board of no known size', { start: [1, 2, 0, 3], pushes: [], undone: [] }],
  ['a repeated tile', { start: [8, 8, 7, 2, 5, 4, 3, 0, 1] }],
  ['an unsolvable board', { start: [6, 8, 7, 2, 5, 4, 3, 0, 1] }],
  ['a push that moves nothing', { pushes: [{ cell: 0, at: 0 }] }],
  ['a push outside the board', { pushes: [{ cell: 10, at: 0 }], undone: [] }],
  ['a redo that moves nothing', { undone: [0, 3] }],
])('a save with %s is rejected', (_, damage) => {
  expect(v.is(tilesSchema.save, { ...SAVE, ...damage })).toBe(false);
});
