// The board's speed in Chromium, as a phone (390×844, touch) with its CPU slowed.
// Taps and frames are measured in turns: in the richest place, on a plain board, and in 1.0.0, whose
// board is made of elements.
import { range } from '../../src/lib/numbers';
import { encodeBoard } from '../../src/mines/formats/shareCode';
import { freeBoard } from '../../src/mines/modes/freeBoards';
import { expect, launchProfile, PHONE, test as base } from '../support/fixtures';
import { boardAddress, cellNamed, deduce, press, statesOnScreen } from '../support/mines';
import { trailDoor } from '../support/modes';
import { withRelease } from '../support/release';
import { serveApp } from '../support/serve';
import { centreOf, touchscreen } from '../support/touch';
import { countFrames, reportDropped, SLOW_PHONE, slowDown } from './frames';
import { mean, median, percentile, report } from './report';

const test = base.extend({
  /** The address of each build, by name. */
  builds: [
    ({ server }, use) =>
      withRelease(async ({ command }) => {
        const release = await serveApp(0, command);
        const ours = [RICHEST, PLAIN].map((look) => [look, `${server.url}?${look}`]);
        await use({ ...Object.fromEntries(ours), '1.0.0': release.url });
        await release.stop();
      }),
    { scope: 'worker' },
  ],
});

test.use({ ...PHONE, serviceWorkers: 'block' });

/** Its file has the most to draw. */
const RICHEST = 'orchard';
const PLAIN = 'plain';
/** The targets are for the first. */
const RATES = [SLOW_PHONE, 10];
const TAPS = 40;
/** One game has too few taps for a steady 95th percentile. */
const GAMES = 3;
const LARGEST_LEVEL = { width: 26, height: 15, mineCount: 82 };
const HUGE = { width: 100, height: 100, mineCount: 2000 };

/** A board from a link is in the Meadow. An address that ends in a look's name changes that. */
async function dress(page) {
  const look = new URL(page.url()).search.slice(1);
  if (look === PLAIN)
    await page.evaluate(() => (document.documentElement.dataset.theme = 'contrast'));
  if (look !== RICHEST) return;
  await page.evaluate((terrain) => {
    for (const element of document.querySelectorAll('[data-terrain]'))
      element.dataset.terrain = terrain;
    for (const { href } of document.querySelectorAll('use'))
      href.baseVal = href.baseVal.replace('meadow', terrain);
  }, look);
  await page.waitForFunction(() => document.querySelector('use').getBBox().width > 0);
}

async function openBoard(page, shape, seed = 1, url = '') {
  const board = freeBoard({ shape, seed });
  await page.goto(`${url}#/mines/board/${encodeBoard(board)}`);
  await page.getByRole('gridcell').first().waitFor();
  return board;
}

/**
 * Each tap's longest Event Timing entry. The browser reports in steps of 8 ms and nothing under 16,
 * so a tap with no entry counts as 8.
 */
async function timeTaps(page, points) {
  await page.evaluate(() => {
    window.observer?.disconnect();
    window.taps = new Map();
    window.observer = new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) window.taps.set(id, Math.max(window.taps.get(id) ?? 0, duration));
      }
    });
    window.observer.observe({ type: 'event', durationThreshold: 16 });
  });
  let count = 0;
  for await (const { x, y } of points) {
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(200);
    count++;
  }
  const reported = await page.evaluate(() => [...window.taps.values()]);
  return range(count).map((index) => reported[index] ?? 8);
}

/** Safe hidden cells in view, one after another, so that every tap is a real dig. */
async function* safeCells(page, board, turned) {
  for (let tap = 0; tap < TAPS; tap++) {
    yield page.evaluate(
      ({ board, turned }) => {
        for (const cell of document.querySelectorAll('[role=gridcell][aria-label$=hidden]')) {
          const [column, row] = [cell.ariaColIndex - 1, cell.parentElement.ariaRowIndex - 1];
          if (
            board.mines.includes(turned ? column * board.width + row : row * board.width + column)
          )
            continue;
          const { x, y, width } = cell.getBoundingClientRect();
          const point = { x: x + width / 2, y: y + width / 2 };
          if (cell.contains(document.elementFromPoint(point.x, point.y))) return point;
        }
      },
      { board, turned },
    );
  }
}

/** Measures on a new page, which is slowed only once `prepare` has set it up. */
async function slowed(context, rate, prepare, measure) {
  const page = await context.newPage();
  const prepared = await prepare(page);
  await dress(page);
  await slowDown(page, rate);
  // A player looks at a board before the first tap.
  await page.waitForTimeout(500);
  const measured = await measure(page, prepared);
  await page.close();
  return measured;
}

const EMPTY_BUTTON =
  '<meta name="viewport" content="width=device-width"><button style="width:99px;height:99px" onclick=""></button>';

const tapButton = (context, rate) =>
  slowed(
    context,
    rate,
    (page) => page.setContent(EMPTY_BUTTON),
    (page) =>
      timeTaps(
        page,
        range(TAPS).map(() => ({ x: 50, y: 50 })),
      ),
  );

const tapBoard = (context, rate, shape, seed, url) =>
  slowed(
    context,
    rate,
    (page) => openBoard(page, shape, seed, url),
    (page, board) => timeTaps(page, safeCells(page, board, shape === LARGEST_LEVEL)),
  );

const slowest = (times) => percentile(times, 0.95);
const targetFor = (name, rate, atMost) =>
  name !== '1.0.0' && rate === RATES[0] ? atMost : undefined;

for (const rate of RATES) {
  test(`tap to paint on 26×15, slowed ${rate} times`, async ({ context, builds }) => {
    const empty = [];
    const times = {};
    for (const game of range(GAMES)) {
      empty.push(...(await tapButton(context, rate)));
      for (const [name, url] of Object.entries(builds)) {
        (times[name] ??= []).push(await tapBoard(context, rate, LARGEST_LEVEL, game + 1, url));
      }
    }
    report('Empty button, 95th percentile', slowest(empty), { unit: 'ms' });
    for (const [name, games] of Object.entries(times)) {
      const atMost = targetFor(name, rate, slowest(empty) + 16);
      report(`${name}, median`, median(games.flat()), { unit: 'ms' });
      report(`${name}, median first tap`, median(games.map(([first]) => first)), { unit: 'ms' });
      report(`${name}, 95th percentile`, slowest(games.flat()), { unit: 'ms', atMost });
    }
  });
}

test('tap to paint on 100×100', async ({ context }) => {
  const onLevel = await tapBoard(context, RATES[0], LARGEST_LEVEL);
  const onHuge = await tapBoard(context, RATES[0], HUGE);
  report('100×100, 95th percentile', slowest(onHuge), { unit: 'ms', atMost: 2 * slowest(onLevel) });
  report('100×100 over 26×15, mean tap', mean(onHuge) / mean(onLevel), { atMost: 2 });
});

/** Keeps the time from each lifted finger to the commit of the save that follows it. */
function timeSaves() {
  window.waits = [];
  let liftedAt;
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), true);
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...inputs) {
    const since = liftedAt;
    const note = () => window.waits.push(performance.now() - since);
    if (this.name === 'saves') this.transaction.addEventListener('complete', note);
    return put.apply(this, inputs);
  };
}

test('tap to stored, in a profile on disk', async ({ baseURL }, info) => {
  const options = { ...PHONE, baseURL, serviceWorkers: 'block', reducedMotion: 'no-preference' };
  const page = await launchProfile(info, options);
  await page.addInitScript(timeSaves);
  const cases = [
    { name: '26×15, not slowed', shape: LARGEST_LEVEL, isSlowed: false },
    { name: '26×15', shape: LARGEST_LEVEL, isSlowed: true },
    { name: '100×100', shape: HUGE, isSlowed: true },
  ];
  for (const [index, { name, shape, isSlowed }] of cases.entries()) {
    await page.goto('about:blank');
    const board = await openBoard(page, shape, index + 1);
    if (isSlowed) await slowDown(page);
    await timeTaps(page, safeCells(page, board, shape === LARGEST_LEVEL));
    const waits = await page.evaluate(() => window.waits);
    expect(waits).toHaveLength(TAPS);
    report(`${name}, median`, median(waits), { unit: 'ms' });
    report(`${name}, the page's first move`, waits[0], { unit: 'ms', atMost: 200 });
    report(`${name}, slowest other`, Math.max(...waits.slice(1)), { unit: 'ms', atMost: 200 });
  }
  await page.context().close();
});

test('time to the first 100×100 board', async ({ page }) => {
  await page.goto('#/');
  await trailDoor(page).waitFor();
  await slowDown(page);
  const time = await page.evaluate(async () => {
    const start = performance.now();
    location.hash = '/mines/free/100x100/2000';
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('[role=gridcell]'));
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  report('From home, generated and painted', time, { unit: 'ms' });
});

// A wall of mines keeps the last columns hidden, so that the flood does not win the game.
const FLOODED = boardAddress(
  range(15).map((y) => `${'.'.repeat(22)}*${y % 2 ? '.*.' : '...'}`),
  [25, 0],
);

async function flood(page) {
  const counts = [];
  for (let round = 0; round < 4; round++) {
    const { x, y } = await centreOf(cellNamed(page, 'H11'));
    counts.push(
      await countFrames(page, async () => {
        await page.touchscreen.tap(x, y);
        await page.waitForTimeout(550);
      }),
    );
    await expect(cellNamed(page, 'A1')).toHaveAttribute('aria-label', 'A1, empty');
    for (const key of ['r', 'r']) await page.keyboard.press(key);
    await expect(cellNamed(page, 'H11')).toHaveAttribute('aria-label', 'H11, hidden');
    await page.waitForTimeout(500);
  }
  return counts;
}

for (const rate of RATES) {
  test(`frames in a flood of over 300 cells, slowed ${rate} times`, async ({ context, builds }) => {
    const counts = {};
    for (let game = 0; game < GAMES; game++) {
      for (const [name, url] of Object.entries(builds)) {
        const open = (page) => page.goto(url + FLOODED).then(() => statesOnScreen(page));
        (counts[name] ??= []).push(...(await slowed(context, rate, open, flood)));
      }
    }
    for (const name in counts) reportDropped(name, counts[name], targetFor(name, rate, 5));
  });
}

async function pinchAndPan(page) {
  const touch = await touchscreen(page);
  const swing = (step) => (1 - Math.cos(step / 12)) / 2;

  await touch.down({ x: 195, y: 350 }, 0);
  await touch.down({ x: 195, y: 450 }, 1);
  const pinch = await countFrames(page, async () => {
    for (let step = 0; step < 190; step++)
      await touch.move({ x: 195, y: 450 + 150 * swing(step) }, 1);
  });
  await touch.up(0);
  await touch.up(1);
  await page.waitForTimeout(600);

  await touch.down({ x: 100, y: 250 });
  const pan = await countFrames(page, async () => {
    for (let step = 0; step < 190; step++)
      await touch.move({ x: 100 + 150 * swing(step), y: 250 + 300 * swing(step) });
  });
  return { pinch, pan };
}

test('frames in a pinch and a pan on 26×15', async ({ context, builds }) => {
  for (const [name, url] of Object.entries(builds)) {
    async function open(page) {
      await openBoard(page, LARGEST_LEVEL, 1, url);
      for (const cell of (await deduce(page)).safe) await press(page, cell);
    }
    const { pinch, pan } = await slowed(context, RATES[0], open, pinchAndPan);
    reportDropped(`${name}, in a pinch`, [pinch], targetFor(name, RATES[0], 5));
    reportDropped(`${name}, in a pan`, [pan], targetFor(name, RATES[0], 5));
  }
});
