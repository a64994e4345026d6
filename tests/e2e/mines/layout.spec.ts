import { expect, PHONE, test } from '../../support/fixtures';
import {
  button,
  cellNamed,
  digSafely,
  loseGame,
  minefield,
  statesOnScreen,
} from '../../support/mines';
import { openYard, prefer } from './yard';

test.use({ ...PHONE, serviceWorkers: 'block' });

const WIDE = '#/mines/free/26x15/80';
const SIZES = [
  [390, 844],
  [360, 640],
  [844, 390],
  [820, 1180],
  [1280, 800],
  [512, 320],
];

/** What is wrong with the screen: a cell that cannot be touched, or a control that is small or cut off. */
const faultsOn = (page) =>
  page.evaluate(() => {
    const faults = [];
    for (const cell of document.querySelectorAll('[role=gridcell]')) {
      const { left, top, right, bottom } = cell.getBoundingClientRect();
      const corners = [
        document.elementFromPoint(left + 0.5, top + 0.5),
        document.elementFromPoint(right - 1, bottom - 1),
      ];
      if (!corners.every((found) => cell.contains(found))) faults.push(cell.ariaLabel);
    }
    for (const control of document.querySelectorAll('button, a')) {
      const { width, height, left, right } = control.getBoundingClientRect();
      if (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth) {
        faults.push(control.ariaLabel ?? control.textContent);
      }
    }
    return faults.slice(0, 5);
  });

async function expectSoundAtEverySize(page) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => faultsOn(page), { message: `${width}×${height}` }).toEqual([]);
  }
  await page.setViewportSize(PHONE.viewport);
}

test('the largest level’s board is whole and uncovered at every size, with any sheet', async ({
  page,
}) => {
  await page.goto(WIDE);
  await statesOnScreen(page);
  await expectSoundAtEverySize(page);
  await button(page, 'Hint').tap();
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await expectSoundAtEverySize(page);
  await button(page, 'Close').tap();
  await loseGame(page);
  await expectSoundAtEverySize(page);
});

test('the board turns to fit, and turning the phone keeps the game', async ({ page }) => {
  await page.goto(WIDE);
  await digSafely(page, 5);
  const upright = await statesOnScreen(page);
  expect([upright[0].length, upright.length]).toEqual([15, 26]);
  expect((await cellNamed(page, 'O26').boundingBox()).width).toBeGreaterThanOrEqual(24);

  await page.setViewportSize({ width: 844, height: 390 });
  await expect
    .poll(() => statesOnScreen(page))
    .toEqual(upright[0].map((_, x) => upright.map((row) => row[x])));
  expect((await cellNamed(page, 'Z15').boundingBox()).width).toBeGreaterThanOrEqual(24);
});

test('the settings lock the direction, mirror the controls and dim finished numbers', async ({
  page,
}) => {
  await page.goto('#/settings');
  for (const name of [/Lock the board/, /Left-handed/, /Dim finished/]) {
    await page.getByRole('switch', { name }).check();
  }
  await page.goto(WIDE);
  expect(await statesOnScreen(page)).toHaveLength(15);

  await openYard(page);
  const leftOf = async (name) => (await button(page, name).boundingBox()).x;
  expect(await leftOf('Flag mode')).toBeLessThan(await leftOf('Restart'));
  await button(page, 'Flag mode').tap();
  for (const name of ['D1', 'D2']) await cellNamed(page, name).tap();
  await expect(cellNamed(page, 'C1')).toHaveCSS('font-weight', '400');
  await expect(cellNamed(page, 'C2')).toHaveCSS('font-weight', '800');
});

test('with text at 200%, no screen scrolls sideways and a game is still playable', async ({
  page,
}) => {
  await prefer(page, { 'mines.questionMarks': true });
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  for (const address of ['#/', '#/settings', '#/stats', '#/mines/learn', '#/mines/free']) {
    await page.goto(address);
    await page.getByRole('heading', { level: 2 }).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(390);
  }
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await page.goto('#/mines/free/9x9/10');
  await statesOnScreen(page);
  await expect.poll(() => faultsOn(page)).toEqual([]);
  expect((await minefield(page).boundingBox()).width).toBeGreaterThan(300);
});
