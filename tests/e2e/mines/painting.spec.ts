import { range } from '../../../src/lib/numbers';
import { TERRAINS } from '../../../src/lib/terrain';
import { columnName } from '../../../src/mines/rules/field';
import { expect, setHidden, test } from '../../support/fixtures';
import { boardAddress, cellNamed, minefield, statesOnScreen } from '../../support/mines';
import { digProven, totals } from '../../support/puzzles';
import { colourOf, coloursOf, contrast } from '../../support/pixels';
import { freezeTime, openYard, prefer } from './yard';

test.use({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });

const canvasOf = (page) => page.locator('#app canvas');
const pictureOf = (page) => canvasOf(page).evaluate((canvas) => canvas.toDataURL());
const cellsThat = (page, name) => page.getByRole('gridcell', { name });

/** Digs with no pointer, which would light the cell that it rests on. */
const dig = (page, name) => cellNamed(page, name).dispatchEvent('click');

/** Three columns each, around a cell that shows 1, 2 and so on to 8; and the same on the other shade. */
const EVERY_DIGIT = range(6).map((y) =>
  range(24)
    .map((x) => {
      const place = [0, 1, 2, 3, Infinity, 4, 5, 6, 7][(y % 3) * 3 + (x % 3)];
      return place <= Math.floor(x / 3) ? '*' : '.';
    })
    .join(''),
);

/** Calls `look` in every theme and terrain, as soon as the page has changed to it. */
async function inEveryTheme(page, look) {
  for (const theme of ['light', 'dark', 'contrast', 'classic']) {
    for (const terrain of TERRAINS) {
      await canvasOf(page).evaluate(
        (canvas, [theme, terrain]) => {
          document.documentElement.dataset.theme = theme;
          canvas.parentElement.dataset.terrain = terrain;
        },
        [theme, terrain],
      );
      await look(`${theme}, terrain ${terrain}`);
    }
  }
}

/** Of the figures on these cells, the one that stands out least from what it is written on. */
async function weakestFigure(cells) {
  const strengths = (await coloursOf(cells, 0.18)).map(([paper, ...inks]) =>
    Math.max(1, ...inks.map((ink) => contrast(ink, paper))),
  );
  return Math.min(...strengths);
}

test('digits and turf have contrast as painted, in every theme and terrain', async ({ page }) => {
  await prefer(page, { 'mines.dimFinished': true });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(boardAddress(EVERY_DIGIT, [1, 1]));
  for (const x of range(8)) for (const row of [2, 5]) await dig(page, columnName(3 * x + 1) + row);
  // A third 1, which is finished and so dimmed.
  await cellNamed(page, 'A1').click({ button: 'right' });
  for (const name of ['B1', 'A2']) await dig(page, name);
  await page.mouse.move(0, 0);
  await expect(cellsThat(page, /, 8$/)).toHaveCount(2);

  const [digits, hidden] = [
    '[aria-label*=", "]:not([aria-label$=hidden], [aria-label$=flag])',
    '[aria-label$=hidden]',
  ].map((which) => minefield(page).locator(which));
  const turfs = new Set();
  await inEveryTheme(page, async (where) => {
    expect(await weakestFigure(digits), where).toBeGreaterThanOrEqual(4.5);
    const [grounds, turf] = await Promise.all([coloursOf(digits), coloursOf(hidden, 0.3)]);
    const apart = grounds.flatMap(([ground]) => turf.map(([top]) => contrast(ground, top)));
    expect(Math.min(...apart), where).toBeGreaterThan(1.5);
    turfs.add(String(turf[0][0]));
  });
  // The classic theme is grey on every terrain.
  expect(turfs.size).toBe(3 * TERRAINS.length + 1);
});

test('so do the digits and the turf of five plots', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/mines/trail/149');
  await expect(totals(page)).toHaveCount(5);
  await digProven(page, 18);
  await page.mouse.move(0, 0);
  const inPlots = minefield(page).locator('[aria-description*="plot at"]');
  const hidden = inPlots.and(cellsThat(page, /hidden/));
  const digits = inPlots.and(cellsThat(page, /, \d$/));
  await inEveryTheme(page, async (where) => {
    expect(await weakestFigure(digits), where).toBeGreaterThanOrEqual(4.5);
    const [grounds, turf] = await Promise.all([coloursOf(digits), coloursOf(hidden)]);
    const apart = grounds.flatMap(([ground]) => turf.map(([top]) => contrast(ground, top)));
    expect(Math.min(...apart), where).toBeGreaterThan(1.5);
  });
});

for (const [which, position] of Object.entries({
  'from 0 to 100%': '4x4x4\nHHHH\nHHHH\n2221\n0000',
  'that a hint has tinted': '5x2x2\nHHHHH\n11111',
})) {
  test(`odds ${which} have contrast as painted, in every theme`, async ({ page }) => {
    await page.goto('#/mines/analyse');
    await page.getByRole('textbox', { name: 'Position to analyse' }).fill(position);
    // A mine's mark stands in place of its odds.
    const odds = page.locator('[role=gridcell][aria-description]:not([data-mark=mines])');
    await expect(odds.first()).toBeVisible();
    await inEveryTheme(page, async (where) => {
      expect(await weakestFigure(odds), where).toBeGreaterThanOrEqual(4.5);
    });
  });
}

test('a hidden mine is painted like any other hidden cell', async ({ page }) => {
  await openYard(page);
  const pictures = await coloursOf(cellsThat(page, /hidden/));
  expect(pictures).toHaveLength(55);
  const looks = pictures.map((colours) => colours.slice(0, 3).join(' '));
  // The two shades of the chessboard. D1 and D2 are mines, and E2 and E1 are not.
  expect(new Set(looks).size).toBe(2);
  const [d1, d2, e2, e1] = await Promise.all(
    ['D1', 'D2', 'E2', 'E1'].map((name) => colourOf(cellNamed(page, name))),
  );
  expect([d1, d2]).toEqual([e2, e1]);
});

test('a move paints only the cell that it changed', async ({ page }) => {
  await openYard(page);
  await page.evaluate(
    () =>
      new Promise((done) => {
        const wait = (turns) => (turns ? requestIdleCallback(() => wait(turns - 1)) : done());
        // The warm-up paints too.
        requestAnimationFrame(() => setTimeout(wait, 0, 5));
      }),
  );
  const fills = await cellNamed(page, 'E1').evaluate(async (cell) => {
    let count = 0;
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      count++;
      fillRect.apply(this, box);
    };
    cell.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return count;
  });
  expect(fills).toBe(1);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  const isStill = reducedMotion === 'reduce';
  test(`with motion set to ${reducedMotion}, a loss ${isStill ? 'is still' : 'sends a wave'}, and leaves no trace`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await openYard(page);
    await freezeTime(page);
    await dig(page, 'E4');
    await expect(cellNamed(page, 'H8')).toHaveAccessibleName('H8, mine');
    const shades = new Set();
    for (let step = 0; step < 8; step++) {
      shades.add(String(await colourOf(cellNamed(page, 'H8'))));
      await page.clock.runFor(150);
    }
    if (isStill) expect(shades.size).toBe(1);
    else expect(shades.size).toBeGreaterThan(2);

    const settled = await pictureOf(page);
    await setHidden(page, true);
    await setHidden(page, false);
    expect((await pictureOf(page)) === settled).toBe(true);
  });
}

test('a canvas that was lost is painted again', async ({ page }) => {
  await openYard(page);
  const before = await pictureOf(page);
  for (const restore of [
    () => canvasOf(page).dispatchEvent('contextrestored'),
    () => setHidden(page, true).then(() => setHidden(page, false)),
  ]) {
    await canvasOf(page).evaluate((canvas) => canvas.getContext('2d').reset());
    expect((await pictureOf(page)) === before).toBe(false);
    await restore();
    expect((await pictureOf(page)) === before).toBe(true);
  }
});

/** How the canvas's pixels lie on the screen's, and whether it covers what the frame shows of the board. */
const fitOf = (page) =>
  canvasOf(page).evaluate((canvas) => {
    const [own, frame, grid] = [
      canvas,
      canvas.parentElement,
      document.querySelector('[role=grid]'),
    ].map((element) => element.getBoundingClientRect());
    return {
      isSharp: Math.abs(own.width * devicePixelRatio - canvas.width) < 0.05,
      covers:
        ['left', 'top'].every((side) => own[side] <= Math.max(frame[side], grid[side])) &&
        ['right', 'bottom'].every((side) => own[side] >= Math.min(frame[side], grid[side])),
      isWithinIosLimit: canvas.width * canvas.height <= 4096 ** 2,
    };
  });

test('a huge board is sharp at any zoom, also when the pixel ratio changes', async ({ page }) => {
  await page.goto('#/mines/free/100x100/1800');
  await statesOnScreen(page);
  const session = await page.context().newCDPSession(page);
  const expectSharp = () =>
    expect.poll(() => fitOf(page)).toEqual({ isSharp: true, covers: true, isWithinIosLimit: true });
  for (const deviceScaleFactor of [2.625, 1.25]) {
    // The page narrows too, as under the browser's zoom: emulation sends no event for a ratio alone.
    const width = Math.round(2100 / deviceScaleFactor);
    const screen = { width, height: 800, deviceScaleFactor, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', screen);
    await page.waitForFunction((ratio) => devicePixelRatio === ratio, deviceScaleFactor);
    await expectSharp();
    for (const key of ['+', 'End', 'Home']) {
      await page.keyboard.press(key);
      await expectSharp();
    }
  }
  const { width } = await cellsThat(page, /./).first().boundingBox();
  await page.mouse.move(600, 400);
  await page.mouse.wheel(0, 120);
  await expect
    .poll(async () => (await minefield(page).boundingBox()).width)
    .toBeLessThan(width * 90);
  await expectSharp();
});

test('under forced colours, hidden and open cells and the digits still stand apart', async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openYard(page);
  const [open, hidden] = await Promise.all(
    ['A1', 'H8'].map((name) => colourOf(cellNamed(page, name))),
  );
  expect(contrast(open, hidden)).toBeGreaterThan(1.5);
  expect(await weakestFigure(cellsThat(page, /, \d$/))).toBeGreaterThanOrEqual(4.5);
});
