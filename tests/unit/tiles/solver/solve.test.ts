import { expect, test, vi } from 'vitest';
import { mulberry32 } from '../../../../src/lib/random';
import {
  afterPush,
  isSolved,
  shuffledPosition,
  solvedPosition,
} from '../../../../src/tiles/rules/position';
import { shortRoute } from '../../../../src/tiles/solver/beam';
import { buildDatabase, QUICK_PARTITIONS } from '../../../../src/tiles/solver/database';
import { solve } from '../../../../src/tiles/solver/solve';
import { readReference } from '../../../support/reference';
import { UNPROVABLE_5X5 } from '../../../support/tiles';
import { referenceTest } from '../../referenceTest';
import { played } from '../support';

const EIGHTY_MOVES = [0, 11, 9, 13, 12, 15, 10, 14, 3, 7, 6, 2, 4, 8, 5, 1];

const progress = [];
const four = buildDatabase(QUICK_PARTITIONS[4], (done) => progress.push(done));
const five = buildDatabase(QUICK_PARTITIONS[5], () => {});

const ignore = () => {};
const stoppedClock = () => 0;

/** A clock that moves on each time it is read, so that no test depends on the machine's speed. */
function clockTicking(ms) {
  let now = 0;
  return () => (now += ms);
}

test('building reports rising progress that ends when every placing has its cost', () => {
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

referenceTest('every fifth of Korf’s boards is solved at its published length', () => {
  const sample = readReference('korf100.json').filter(({ id }) => id % 5 === 0);
  expect(sample).toHaveLength(20);
  for (const { tiles, optimal } of sample) {
    const { route, shortest } = solve(tiles, four, stoppedClock, ignore);
    expect([route.length, shortest]).toEqual([optimal, true]);
    expect(isSolved(played(tiles, route))).toBe(true);
  }
});

test('a proof that runs out of time keeps its good answer, and does not call it shortest', () => {
  const onFound = vi.fn();
  const plan = solve(EIGHTY_MOVES, four, clockTicking(200), onFound);
  expect(onFound.mock.calls).toEqual([[plan]]);
  expect(plan.shortest).toBe(false);
  expect(plan.route.length).toBeLessThanOrEqual(90);
  expect(isSolved(played(EIGHTY_MOVES, plan.route))).toBe(true);
});

test('a good answer is called shortest only when nothing shorter exists', () => {
  const random = mulberry32(3);
  const endings = new Set();
  for (let board = 0; board < 12; board++) {
    const start = shuffledPosition(4, random);
    const readings = [0];
    let found;
    // Late enough for a good answer after one beam, and never late enough to end the proof.
    const plan = solve(
      start,
      four,
      () => readings.pop() ?? 2000,
      (good) => (found = good),
    );
    expect(plan.shortest).toBe(true);
    expect(plan.route).toHaveLength(solve(start, four, stoppedClock, ignore).route.length);
    expect(isSolved(played(start, plan.route))).toBe(true);
    if (found) endings.add(plan.route === found.route ? 'confirmed' : 'bettered');
  }
  expect(endings).toEqual(new Set(['confirmed', 'bettered']));
});

test('5×5 boards get a short solution without the promise, even with no time to spare', () => {
  const random = mulberry32(4);
  for (let board = 0; board < 10; board++) {
    const start = shuffledPosition(5, random);
    const { route, shortest } = solve(start, five, clockTicking(5000), ignore);
    expect(isSolved(played(start, route))).toBe(true);
    expect(route.length).toBeLessThan(180);
    expect(shortest).toBe(false);
  }
});

test('a nearly solved 5×5 board is proved after all', () => {
  const start = [20, 0, 4].reduce(afterPush, solvedPosition(5));
  const { route, shortest } = solve(start, five, stoppedClock, ignore);
  expect([route.length, shortest]).toEqual([12, true]);
});

test('a good answer that is proved at once is never reported as unproved', () => {
  const start = [...solvedPosition(5).slice(0, 15), 24, 23, 22, 21, 20, 19, 18, 17, 16, 0];
  const onFound = vi.fn();
  const { route, shortest } = solve(start, five, stoppedClock, onFound);
  expect([route.length, shortest]).toEqual([42, true]);
  expect(onFound).not.toHaveBeenCalled();
});

test('the 5×5 board of the browser tests stays unproved with all the time in the world', () => {
  const start = UNPROVABLE_5X5.split(',').map(Number);
  expect(solve(start, five, stoppedClock, ignore).shortest).toBe(false);
});

test('a beam gives nothing unless it beats the length to beat', () => {
  const start = afterPush(solvedPosition(4), 12);
  expect(shortRoute(start, four, 10, 4)).toEqual([13, 14, 15]);
  expect(shortRoute(start, four, 10, 3)).toBeNull();
});
