import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, pick, randomBelow, shuffled } from '../../../../src/lib/random';
import { PATTERNS } from '../../../../src/mines/rush/ladder';
import { byNeed, masteryOf } from '../../../../src/mines/rush/mastery';
import { mistakesOfRun } from '../../../../src/mines/rush/mistakes';
import { replayOf, resultOf, type Result } from '../../../../src/mines/rush/records';
import { rushSchema } from '../../../../src/mines/rush/schema';
import { addResult, isBest, NO_RUNS } from '../../../../src/mines/rush/summary';
import { DEALT, LUCKY, MINE, PROVEN, resultWith, runWith } from './support';

const summaryOf = (...results: Result[]) => results.reduce(addResult, NO_RUNS);
const drillAfter = (...results: Result[]) => byNeed(masteryOf(summaryOf(...results)))[0].pattern;
const times = (count: number, text: string) => Array(count).fill(text).join(' ');

test('a result has the time of each try, and a replay each miss whole', () => {
  const run = runWith(PROVEN, LUCKY, PROVEN);
  const [result, replay] = [resultOf(run, 9), replayOf(run)];
  expect(result).toMatchObject({ found: 'flags:1000 flags:1000', missed: 'flags:1000' });
  expect(replay.misses).toEqual([{ pattern: 'flags', diagram: DEALT.diagram, cell: LUCKY }]);
  expect(v.parse(rushSchema.result, result)).toEqual(result);
  expect(v.parse(rushSchema.replay, replay)).toEqual(replay);
  expect(v.parse(rushSchema.save, run)).toEqual(run);
});

test('damaged records are refused', () => {
  const run = runWith(LUCKY);
  const [miss] = replayOf(run).misses;
  for (const found of ['nothing:5', 'flags:-5', 'flags:5  flags:5', 'flags']) {
    expect(v.is(rushSchema.result, resultWith(1, found)), found).toBe(false);
  }
  for (const damage of [{ cell: 0 }, { cell: 16 }, { diagram: '1... F...' }, { diagram: '' }]) {
    const misses = [{ ...miss, ...damage }];
    expect(v.is(rushSchema.replay, { misses, unanswered: null })).toBe(false);
  }
  for (const save of [{ ...run, notes: [0] }, { ...run, elapsed: 0 }, runWith(MINE, MINE, MINE)]) {
    expect(v.is(rushSchema.save, save)).toBe(false);
  }
});

test('a copy of a run is part of another only until their answers differ', () => {
  const { areIn } = rushSchema.moves;
  expect(areIn(runWith(PROVEN), runWith(PROVEN, LUCKY))).toBe(true);
  expect(areIn(runWith(PROVEN, LUCKY), runWith(PROVEN))).toBe(false);
  expect(areIn(runWith(PROVEN, LUCKY), runWith(PROVEN, PROVEN, PROVEN))).toBe(false);
});

test('the summary is the same in any order', () => {
  const random = mulberry32(1);
  const tries = (most: number) =>
    range(randomBelow(random, most + 1))
      .map(() => `${pick(PATTERNS.slice(0, 3), random)}:${randomBelow(random, 4)}`)
      .join(' ');
  const results = range(40).map((index) => ({
    ...resultWith(randomBelow(random, 5), tries(8), tries(3)),
    id: `run${index}`,
  }));
  const summary = summaryOf(...results);
  expect(v.parse(rushSchema.summary.schema, summary)).toEqual(summary);
  for (const order of range(10).map(() => shuffled(results, random))) {
    expect(summaryOf(...order)).toEqual(summary);
  }
});

test('the summary has the best scores, and how often and how fast each pattern is found', () => {
  const first = resultWith(1, 'flags:1000 1-1:4000', '1-1:9000');
  const equal = resultWith(2, 'flags:2000 flags:3000');
  const summary = summaryOf(first, equal, resultWith(3, '', 'flags:1'));
  expect(summary.best.map(({ score }) => score)).toEqual([2, 2]);
  expect([isBest(summary, first), isBest(summary, equal)]).toEqual([true, false]);
  expect(summary.tallies).toMatchObject({
    flags: { met: 4, found: 3, time: 6000 },
    '1-1': { met: 2, found: 1, time: 4000 },
  });
});

test('mastery takes several quick finds, and forgets old misses', () => {
  const levelAfter = (...results: Result[]) => masteryOf(summaryOf(...results))[0].level;
  expect(levelAfter(resultWith(1, 'flags:1000'))).toBe(0.2);
  expect(levelAfter(resultWith(1, times(5, 'flags:8000')))).toBe(0.5);
  expect(levelAfter(resultWith(1, '', 'flags:1'), resultWith(2, times(20, 'flags:1000')))).toBe(1);
});

test('the drill is for a habit before a slip, for slowness, or else for what is not met', () => {
  expect(drillAfter(resultWith(1, times(3, '1-1:1000'), '1-1:1 chain:1 chain:1'))).toBe('chain');
  expect(drillAfter(resultWith(1, 'flags:1000 subset:30000'))).toBe('subset');
  expect(drillAfter(resultWith(1, 'flags:1000 corners:1000'))).toBe('reducing');
});

test('misses become drills, but for those that a search leaves out', () => {
  const replay = replayOf(runWith(LUCKY, PROVEN, MINE));
  const movesFor = (search: object) =>
    mistakesOfRun({ gameId: 'run', ...search }, replay).map(({ move }) => move);
  expect([{}, { only: [1] }, { except: [1] }].map(movesFor)).toEqual([[0, 1], [1], [0]]);
});
