import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import * as mines from '../../support/mines';
import { button, cellNamed, figure, minefield } from '../../support/mines';
import { expectState, openSettings, region } from '../../support/modes';
import { coloursOf } from '../../support/pixels';
import { setTextSize } from '../../support/screen';
import { clearedLevels, seedResults } from '../../support/seededProgress';
import { centreOf } from '../../support/touch';
import { openYard, prefer } from './yard';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

const DAILY = '#/mines/daily/2024-03-01';
const SMALL_PHONES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
];

const cellSize = async (page) => (await cellNamed(page, 'A1').boundingBox()).width;
const overview = (page) => page.locator('[data-overlay=overview]');
const controlsIn = (scope) => scope.locator('a, button');

test('one tap zooms a board of small cells, with an overview, and the next game follows', async ({
  page,
}) => {
  await page.goto(DAILY);
  await expect.poll(() => cellSize(page)).toBe(24);
  const place = await button(page, 'Zoom').boundingBox();
  await button(page, 'Zoom').tap();
  await expect.poll(() => cellSize(page)).toBe(40);
  // A tapped button stays pressed down for a moment.
  await expect(button(page, 'Zoom')).toHaveCSS('transform', 'none');
  expect(await button(page, 'Zoom').boundingBox()).toEqual(place);
  await expect(button(page, 'Zoom').locator('[data-overlay=overview]')).toBeVisible();
  await expectAccessible(page);

  const inView = overview(page).locator('i');
  for (const key of ['Home', 'Home']) await page.keyboard.press(key);
  const atLeft = await inView.boundingBox();
  await page.keyboard.press('End');
  await expect.poll(async () => (await inView.boundingBox()).x).toBeGreaterThan(atLeft.x + 10);
  await button(page, 'Pause').tap();
  await expect(overview(page)).toBeHidden();

  await page.goto('#/mines/level/1');
  await expect(page.getByRole('gridcell').first()).toBeVisible();
  await expect(button(page, 'Zoom')).toBeHidden();
  await page.goto('#/mines/free/26x15/80');
  await page.reload();
  await expect.poll(() => cellSize(page)).toBe(40);
  await button(page, 'Zoom').tap();
  await expect(minefield(page)).toBeInViewport({ ratio: 1 });
  await expect(overview(page)).toBeHidden();
});

test.describe('a touch that just misses a proven cell', () => {
  /** Nothing tells A1 from B1, and C1 is proven. */
  const BOARD = mines.boardAddress(['*..', '...', '...'], [0, 1]);
  const rings = (page) => page.locator('[data-overlay=between]');

  /** Gives the point of B1 that is 2 px from C1, once the app knows what is proven. */
  async function open(page) {
    await page.goto(BOARD);
    const { x, y, width, height } = await cellNamed(page, 'B1').boundingBox();
    // The worker answers in order, so a hint comes after that.
    await button(page, 'Hint').tap();
    await button(page, 'Close').waitFor();
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await cellNamed(page, 'B1').boundingBox()).y).toBe(y);
    return [x + width - 2, y + height / 2];
  }

  test('makes no move, shows the two, and leaves the middle to be dug', async ({ page }) => {
    await page.touchscreen.tap(...(await open(page)));
    await expect(rings(page)).toHaveCount(2);
    await expect(page.getByRole('status')).toContainText('Between B1 and C1. Nothing was dug.');
    for (const name of ['B1', 'C1']) await expectState(cellNamed(page, name), 'hidden');
    const { x, y } = await centreOf(cellNamed(page, 'B1'));
    await page.touchscreen.tap(x, y);
    await expectState(cellNamed(page, 'B1'), '1');
    await expect(rings(page)).toHaveCount(0);
  });

  test('digs if it is a click', async ({ page }) => {
    await page.mouse.click(...(await open(page)));
    await expectState(cellNamed(page, 'B1'), '1');
  });

  test('digs once the guard is switched off', async ({ page }) => {
    await openSettings(page);
    await page.getByRole('switch', { name: 'Catch near misses' }).uncheck();
    await page.touchscreen.tap(...(await open(page)));
    await expectState(cellNamed(page, 'B1'), '1');
  });
});

test('Flag mode is the largest control, and marks the hidden cells', async ({ page }) => {
  await openYard(page);
  const inks = async () => (await coloursOf(cellNamed(page, 'H1')))[0];
  const bare = await inks();
  await button(page, 'Flag mode').tap();
  await expect.poll(inks).not.toEqual(bare);
  await button(page, 'Flag mode').tap();
  await expect.poll(inks).toEqual(bare);

  await page.goto('#/mines/free/26x15/80');
  await button(page, 'Zoom').waitFor();
  for (const size of SMALL_PHONES) {
    await page.setViewportSize(size);
    const row = controlsIn(button(page, 'Flag mode').locator('..'));
    await expect(row).toHaveText(['New', 'Zoom', 'Pause', 'Hint', 'Flag mode']);
    const areas = await row.evaluateAll((all) => all.map((it) => it.offsetWidth * it.offsetHeight));
    expect(areas.pop()).toBeGreaterThan(1.4 * Math.max(...areas));
  }
});

test('the fullest thumb row and bar fit narrow phones', async ({ page }) => {
  await prefer(page, { 'mines.questionMarks': true });
  await page.clock.install();
  await page.goto('#/mines/free/30x20/110');
  await mines.digSafely(page, 1);
  await page.clock.fastForward('12:00');
  await expect(figure(page, 'Time')).toHaveText(/^12:/);
  const row = controlsIn(button(page, 'Flag mode').locator('..'));
  for (const width of [360, 320]) {
    await page.setViewportSize({ width, height: 640 });
    await expect(row).toHaveCount(6);
    await expect(row.last()).toBeInViewport({ ratio: 1 });
    const widths = await row.evaluateAll((all) => all.map((it) => it.offsetWidth));
    expect(widths.pop()).toBeGreaterThan(1.25 * Math.max(...widths));
    const hints = await figure(page, 'Hints left').boundingBox();
    const tool = await button(page, width < 360 ? 'More' : 'Restart').boundingBox();
    expect(hints.x + hints.width).toBeLessThanOrEqual(tool.x);
  }
  await button(page, 'More').tap();
  await expect(button(region(page, 'More'), 'Restart')).toBeVisible();
});

test('while a notice has Restart’s place in the bar, Restart is behind More', async ({ page }) => {
  await page.goto('#/mines/level/1');
  await mines.press(page, await mines.findMine(page));
  await expect(button(page, 'Why?')).toBeVisible();
  await expect(button(page, 'Restart')).toBeHidden();
  await button(page, 'More').tap();
  await button(region(page, 'More'), 'Restart').tap();
  await button(page, 'Give up').tap();
  await expect(figure(page, 'Lives')).toHaveText('3');
  await button(page, 'More').tap();
  await expect(button(page, 'Restart')).toHaveCount(1);
});

for (const [name, address] of [
  ['the Daily', DAILY],
  ['level 20', '#/mines/level/20'],
  ['Expert', '#/mines/free/30x16/99'],
]) {
  test(`on small phones, More and a loss leave ${name} readable`, async ({ page }) => {
    await seedResults(page, clearedLevels(19));
    for (const size of SMALL_PHONES) {
      await page.setViewportSize(size);
      await page.goto('#/');
      await expect(minefield(page)).toBeHidden();
      await page.goto(address);
      const whole = await cellSize(page);
      const least = Math.min(whole, 20);
      await button(page, 'More').tap();
      await region(page, 'More').waitFor();
      expect(await cellSize(page)).toBeGreaterThanOrEqual(least);
      await page.keyboard.press('Escape');
      await expect.poll(() => cellSize(page)).toBe(whole);

      const mine = await mines.findMine(page);
      await mines.press(page, mine);
      await region(page, 'Game over').waitFor();
      expect(await cellSize(page)).toBeGreaterThanOrEqual(least);
      await expect(cellNamed(page, mine)).toBeInViewport({ ratio: 1 });
      await expect(controlsIn(region(page, 'Game over'))).toHaveCount(4);
    }
  });
}

test('in a tiny window, what a result has no room for is still behind More', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto(DAILY);
  await mines.loseGame(page);
  await expect(button(page, 'Restart')).toBeInViewport({ ratio: 1 });
  await button(page, 'More').tap();
  await button(region(page, 'More'), 'Show the mines').waitFor();
  await region(page, 'More').getByRole('link', { name: 'Review' }).tap();
  await expect(mines.heading(page, 'Review')).toBeAttached();
  await expect(button(page, 'Odds')).toBeInViewport({ ratio: 1 });
});

test('with the largest text, a result’s main button is in view', async ({ page }) => {
  await setTextSize(page, 32);
  for (const [address, finish, main] of [
    [DAILY, mines.loseGame, 'Retry'],
    ['#/mines/level/1', mines.clearBoard, 'Next'],
  ]) {
    await page.setViewportSize(PHONE.viewport);
    await page.goto(address);
    await finish(page);
    for (const size of SMALL_PHONES) {
      await page.setViewportSize(size);
      await expect(button(page, main)).toBeInViewport({ ratio: 1 });
    }
  }
});
