import { readdirSync, readFileSync } from 'node:fs';
import { mulberry32 } from '../../src/lib/random';
import { afterPush, isSolved, shuffledPosition } from '../../src/tiles/rules/position';
import { LARGE_PARTITION, offsetsOf, QUICK_PARTITIONS } from '../../src/tiles/solver/database';
import { expect, test } from '../support/fixtures';
import { hasReference, NO_REFERENCE, readReference } from '../support/reference';
import { mean, report } from './report';

// These drive the built worker in Chromium, and time it from the page: from posting a position to
// receiving the answer. Every route is played out with the game's rules.

const EIGHTY_MOVES = [0, 11, 9, 13, 12, 15, 10, 14, 3, 7, 6, 2, 4, 8, 5, 1];
const ASSETS = new URL('../../dist/assets/', import.meta.url);

/** Starts a new worker, and gives a function that runs one of its tasks. */
async function startWorker(page) {
  const file = readdirSync(ASSETS).find((name) =>
    readFileSync(new URL(name, ASSETS), 'utf8').includes('tiles-6-6-3'),
  );
  const worker = await page.evaluateHandle(
    (path) => new Worker(path, { type: 'module' }),
    `assets/${file}`,
  );
  return (task, input) =>
    worker.evaluate(
      (worker, request) =>
        new Promise((resolve, reject) => {
          const began = performance.now();
          let firstAnswerMs;
          worker.onerror = reject;
          worker.onmessage = ({ data: { type, value } }) => {
            if (type === 'begun' || typeof value === 'number') return;
            const ms = performance.now() - began;
            firstAnswerMs ??= ms;
            if (type === 'done') resolve({ ...value, ms, firstAnswerMs });
            else if (type !== 'progress') reject(new Error(value));
          };
          worker.postMessage(request);
        }),
      { id: 1, task, input },
    );
}

async function solved(ask, position) {
  const answer = await ask('solve', position);
  expect(isSolved(answer.plan.route.reduce(afterPush, position))).toBe(true);
  return answer;
}

async function korfTimes(ask) {
  const times = [];
  for (const { tiles, optimal } of readReference('korf100.json')) {
    const { plan, ms } = await solved(ask, tiles);
    expect([plan.route.length, plan.shortest]).toEqual([optimal, true]);
    times.push(ms);
  }
  expect(times).toHaveLength(100);
  return times;
}

test.beforeEach(({ page }) => page.goto('./'));

test('Tiles: Korf’s 100 boards', async ({ page }) => {
  test.skip(!hasReference, NO_REFERENCE);
  const oneMove = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15];

  const first = await startWorker(page);
  report('5-5-5 tables: building', (await solved(first, oneMove)).ms, { unit: 'ms' });
  const quick = await korfTimes(first);
  report('5-5-5 tables: mean', mean(quick), { unit: 'ms' });
  report('5-5-5 tables: worst', Math.max(...quick), { unit: 'ms' });

  report('6-6-3 tables: building and caching', (await first('buildLarge', null)).ms, {
    unit: 'ms',
  });
  const later = await startWorker(page);
  const loaded = await solved(later, oneMove);
  expect(loaded.wantsLarge).toBe(false);
  report('6-6-3 tables: loading from the cache', loaded.ms, { unit: 'ms' });
  const large = await korfTimes(later);
  report('6-6-3 tables: mean', mean(large), { unit: 'ms', atMost: 120 });
  report('6-6-3 tables: worst', Math.max(...large), { unit: 'ms' });

  const partitions = [LARGE_PARTITION, ...Object.values(QUICK_PARTITIONS)];
  const bytes = partitions.reduce((sum, partition) => sum + offsetsOf(partition).at(-1), 0);
  report('All tables of all sizes, in memory', bytes / 1e6, { unit: 'MB', atMost: 64 });
});

test('Tiles: an 80-move position, with no tables yet', async ({ page }) => {
  const { plan, ms, firstAnswerMs } = await solved(await startWorker(page), EIGHTY_MOVES);
  report('First answer', firstAnswerMs, { unit: 'ms', atMost: 2000 });
  report('Last answer', ms, { unit: 'ms', atMost: 10_500 });
  report('Its length', plan.route.length, { unit: 'moves' });
});

test('Tiles: 20 shuffles of 5×5, the first with no tables yet', async ({ page }) => {
  const ask = await startWorker(page);
  const random = mulberry32(1);
  const answers = [];
  while (answers.length < 20) answers.push(await solved(ask, shuffledPosition(5, random)));
  report('Slowest answer', Math.max(...answers.map(({ ms }) => ms)), { unit: 'ms', atMost: 2000 });
  report('Mean length', mean(answers.map(({ plan }) => plan.route.length)), { unit: 'moves' });
});
