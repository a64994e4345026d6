// Whether positions are made faster than a player can answer them.
import { setTimeout } from 'node:timers/promises';
import { range } from '../../src/lib/numbers';
import { dealPosition } from '../../src/mines/rush/deal';
import { QUEUE_LENGTH } from '../../src/mines/session/rushQueue';
import { PHONE, test } from '../support/fixtures';
import { button, minefield } from '../support/mines';
import { answerRightly } from '../support/rush';
import { cpuTime } from './cpuTime';
import { mean, percentile, report } from './report';

const ANSWER_MS = 1000;
const SLOWDOWN = 4;
const [RUNS, POSITIONS] = [40, 30];

async function makingTimes(seed) {
  const times = [];
  let avoid = [];
  for (const index of range(POSITIONS)) {
    times.push(await cpuTime(() => (avoid = dealPosition({ seed, index, avoid }).proven)));
  }
  return times;
}

/** How many answers would wait for a position, if the run began as soon as its first was made. */
function waitsIn(times) {
  const shownAt = [];
  let [madeAt, waits] = [0, 0];
  for (const [index, time] of times.entries()) {
    madeAt = Math.max(madeAt, shownAt[index - QUEUE_LENGTH] ?? 0) + time;
    const wantedAt = index === 0 ? madeAt : shownAt[index - 1] + ANSWER_MS;
    if (madeAt > wantedAt) waits++;
    shownAt.push(Math.max(madeAt, wantedAt));
  }
  return waits;
}

// The browser's throttle is not relied on to slow a worker, so its times are scaled.
test('making positions', async () => {
  const runs = [];
  for (const seed of range(RUNS)) runs.push(await makingTimes(seed));
  const slowed = runs.map((times) => times.map((time) => time * SLOWDOWN));
  const waits = slowed.map(waitsIn).reduce((sum, count) => sum + count);
  report('A position, mean', mean(runs.flat()), { unit: 'ms' });
  report('A position, longest', percentile(runs.flat(), 1), { unit: 'ms' });
  report('Four times slower, mean', mean(slowed.flat()), { unit: 'ms', atMost: ANSWER_MS });
  report(`Waits in ${RUNS * POSITIONS}, at an answer a second`, waits, { atMost: 0 });
});

/** Runs in the page. Notes the time from each lift to the next frame, and whether it had a board. */
function watchAnswers() {
  window.answers = [];
  const note = ({ timeStamp }) =>
    requestAnimationFrame(() =>
      window.answers.push({
        time: performance.now() - timeStamp,
        waited: !document.querySelector('[role=grid]'),
      }),
    );
  addEventListener('pointerup', note, true);
}

test.describe(() => {
  test.use(PHONE);

  test('a fast player on a throttled phone', async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto('#/mines/rush');
    await button(page, 'Start').click();
    await minefield(page).waitFor();
    await page.evaluate(watchAnswers);
    for (let count = 0; count < POSITIONS; count++) {
      await Promise.all([answerRightly(page), setTimeout(ANSWER_MS)]);
    }
    const answers = await page.evaluate(() => window.answers);
    const times = answers.map(({ time }) => time);
    const waits = answers.filter(({ waited }) => waited).length;
    report(`Waits in ${answers.length} answers`, waits, { atMost: 0 });
    report('Tap to the next position’s frame, median', percentile(times, 0.5), { unit: 'ms' });
    report('The same, 95th percentile', percentile(times, 0.95), { unit: 'ms' });
  });
});
