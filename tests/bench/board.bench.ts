// The board's speed in Chromium, as a phone (390×844, touch) with its CPU slowed four times.
import { range } from '../../src/lib/numbers';
import { encodeBoard } from '../../src/mines/formats/shareCode';
import { freeBoard } from '../../src/mines/modes/freeBoards';
import { expect, launchProfile, PHONE, test } from '../support/fixtures';
import { boardAddress, button, cellNamed, deduce, press } from '../support/mines';
import { centreOf, touchscreen } from '../support/touch';
import { mean, median, percentile, report } from './report';

test.use({ ...PHONE, serviceWorkers: 'block' });

const TAPS = 80;
/** One game has too few taps for a steady 95th percentile. */
const GAMES = 3;
const FRAME = 1000 / 60;
const LARGEST_LEVEL = { width: 26, height: 15, mineCount: 82 };
const HUGE = { width: 100, height: 100, mineCount: 2000 };

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

async function openBoard(page, shape, seed = 1) {
  const board = freeBoard({ shape, seed });
  await page.goto(`#/mines/board/${encodeBoard(board)}`);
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
    await page.waitForTimeout(250);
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

test('tap to paint', async ({ page }) => {
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><button style="width:99px;height:99px" onclick=""></button>',
  );
  await slowDown(page);
  const empty = await timeTaps(
    page,
    range(GAMES * TAPS).map(() => ({ x: 50, y: 50 })),
  );

  const onLevel = [];
  for (const seed of range(GAMES)) {
    await page.goto('about:blank');
    const level = await openBoard(page, LARGEST_LEVEL, seed + 1);
    await slowDown(page);
    onLevel.push(...(await timeTaps(page, safeCells(page, level, true))));
  }
  const huge = await openBoard(page, HUGE);
  await page.getByText('2000').waitFor();
  await cellNamed(page, 'A1').waitFor({ state: 'detached' });
  const onHuge = await timeTaps(page, safeCells(page, huge, false));

  const slowest = (times) => percentile(times, 0.95);
  report('Empty button, 95th percentile', slowest(empty), { unit: 'ms' });
  report('26×15, median', median(onLevel), { unit: 'ms' });
  report('26×15, 95th percentile', slowest(onLevel), { unit: 'ms', atMost: slowest(empty) + 16 });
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
  await page.getByRole('heading', { name: 'Meadow' }).waitFor();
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

/** Counts the frames that `action` had, and those that it missed, from the gaps between them. */
async function countFrames(page, action) {
  await page.evaluate(() => {
    const times = (window.frameTimes = []);
    const note = (time) =>
      times === window.frameTimes && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await action();
  const times = await page.evaluate(() => [window.frameTimes, (window.frameTimes = null)][0]);
  const due = Math.round((times.at(-1) - times[0]) / FRAME);
  return { due, dropped: due - (times.length - 1) };
}

function reportDropped(name, counts) {
  const share = mean(counts.map(({ dropped }) => dropped)) / mean(counts.map(({ due }) => due));
  report(`Frames dropped in ${name}`, share * 100, { unit: '%', atMost: 5 });
}

test('frames in a flood of over 300 cells on 26×15', async ({ page }) => {
  // A wall of mines keeps the last columns hidden, so that the flood does not win the game.
  const rows = range(15).map((y) => `${'.'.repeat(22)}*${y % 2 ? '.*.' : '...'}`);
  await page.goto(boardAddress(rows, [25, 0]));
  await slowDown(page);
  const counts = [];
  for (let round = 0; round < 16; round++) {
    const { x, y } = await centreOf(cellNamed(page, 'H11'));
    await page.waitForTimeout(500);
    counts.push(
      await countFrames(page, async () => {
        await page.touchscreen.tap(x, y);
        await page.waitForTimeout(550);
      }),
    );
    await button(page, 'Restart').tap();
    await button(page, 'Give up').tap();
    await page.getByRole('gridcell', { name: 'H11, hidden' }).waitFor();
  }
  reportDropped('a flood', counts);
});

test('frames in a pinch and a pan on 26×15', async ({ page }) => {
  await openBoard(page, LARGEST_LEVEL);
  for (const name of (await deduce(page)).safe) await press(page, name);
  await slowDown(page);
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
  reportDropped('a pinch', [pinch]);
  reportDropped('a pan', [pan]);
});
