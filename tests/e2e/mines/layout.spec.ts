import { LEVELS } from '../../../src/mines/modes/levels';
import { levelBoard } from '../../../src/mines/modes/seededBoards';
import { rowsOf } from '../../../src/mines/rules/board';
import { coordinates } from '../../../src/mines/rules/field';
import { expect, PHONE, test } from '../../support/fixtures';
import {
  boardAddress,
  button,
  cellNamed,
  digSafely,
  loseGame,
  minefield,
  statesOnScreen,
} from '../../support/mines';
import { openFolds, openSettings } from '../../support/modes';
import { coloursOf } from '../../support/pixels';
import { SCREEN_SIZES, setTextSize } from '../../support/screen';
import { openYard, prefer } from './yard';

test.use({ ...PHONE, serviceWorkers: 'block' });

const WIDE = '#/mines/free/26x15/80';
const LAST_LEVEL = levelBoard(LEVELS[19]);
const SIZES = [...SCREEN_SIZES, [512, 320]];

/** What is wrong: no cell, one that cannot be touched, a small or cut-off control, or a broken word. */
const faultsOn = (page, cells = '[role=gridcell]') =>
  page.evaluate((cells) => {
    const faults = [];
    const found = document.querySelectorAll(cells);
    if (found.length === 0) faults.push(`nothing matches ${cells}`);
    for (const cell of found) {
      const { left, top, right, bottom } = cell.getBoundingClientRect();
      // Text above the board can leave it between pixels, so these are the outermost whole ones.
      const corners = [
        document.elementFromPoint(Math.ceil(left), Math.ceil(top)),
        document.elementFromPoint(Math.floor(right) - 1, Math.floor(bottom) - 1),
      ];
      if (!corners.every((hit) => cell.contains(hit))) faults.push(cell.ariaLabel);
    }
    for (const control of document.querySelectorAll('button, a')) {
      if (!control.checkVisibility()) continue;
      const { width, height, left, right } = control.getBoundingClientRect();
      if (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth) {
        faults.push(control.ariaLabel ?? control.textContent);
      }
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/[a-z]{2,}/gi)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) faults.push(word);
      }
    }
    return faults.slice(0, 5);
  }, cells);

async function expectSoundAtEverySize(page, cells = undefined, first = async () => {}) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => first().then(() => faultsOn(page, cells)), { message: `${width}×${height}` })
      .toEqual([]);
    await expect(page.locator('header').getByLabel('Back')).toBeInViewport();
  }
  await page.setViewportSize(PHONE.viewport);
}

test('the largest level’s board is whole and uncovered at every size, and so is a hint', async ({
  page,
}) => {
  await page.goto(WIDE);
  await statesOnScreen(page);
  await expectSoundAtEverySize(page);
  await button(page, 'Hint').tap();
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await button(page, 'Next').tap();
  await expectSoundAtEverySize(page, '[data-mark]');
  await button(page, 'Close').tap();
  await loseGame(page);
  // A result cuts the board short where it would be too small to read, until Fit.
  await expectSoundAtEverySize(page, undefined, () => page.keyboard.press('0'));
});

test('the tallest result shows all its buttons, and its review is sound', async ({ page }) => {
  await page.goto('#/mines/daily/2024-03-01');
  await loseGame(page);
  await button(page, 'Share').waitFor();
  for (const [width, height] of SIZES.slice(0, 5)) {
    await page.setViewportSize({ width, height });
    await expect(button(page, 'Retry'), `${width}×${height}`).toBeInViewport({ ratio: 1 });
  }
  await page.getByRole('link', { name: 'Why did I lose?' }).tap();
  await page.getByText('Why you lost').waitFor();
  await expectSoundAtEverySize(page, '[data-mark]');
});

test('on a small phone a hint zooms in until it can be read, and zooms out as it closes', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(boardAddress(rowsOf(LAST_LEVEL), coordinates(LAST_LEVEL, LAST_LEVEL.start)));
  const cellSize = async () => (await cellNamed(page, 'A1').boundingBox()).width;
  const whole = await cellSize();
  await button(page, 'Hint').tap();
  await expect.poll(cellSize).toBeGreaterThanOrEqual(28);
  await button(page, 'Close').tap();
  await expect.poll(cellSize).toBe(whole);
  expect(await faultsOn(page)).toEqual([]);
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
  await openSettings(page);
  for (const name of [/Lock the board/, /Left-handed/, /Dim finished/]) {
    await page.getByRole('switch', { name }).check();
  }
  await page.goto(WIDE);
  expect(await statesOnScreen(page)).toHaveLength(15);

  await openYard(page);
  const leftOf = async (name) => (await button(page, name).boundingBox()).x;
  expect(await leftOf('Flag mode')).toBeLessThan(await leftOf('Hint'));
  await button(page, 'Flag mode').tap();
  const inks = () => Promise.all(['C1', 'C2'].map((name) => coloursOf(cellNamed(page, name))));
  const before = await inks();
  for (const name of ['D1', 'D2']) await cellNamed(page, name).tap();
  const after = await inks();
  expect(after[0]).not.toEqual(before[0]);
  expect(after[1]).toEqual(before[1]);
  const softInk = [0x52, 0x5c, 0x48];
  expect(after[0][0]).toContainEqual(softInk);
});

test('with text at 200%, no screen scrolls sideways and a game is still playable', async ({
  page,
}) => {
  await prefer(page, { 'mines.questionMarks': true });
  await setTextSize(page, 32);
  for (const [address, words] of [
    ['#/', 'The Trail'],
    ['#/mines/levels', 'Endless Moor'],
    ['#/settings', 'More settings'],
    ['#/stats', 'No games yet'],
    ['#/mines/learn', 'Chording'],
    ['#/mines/free', 'Hardest step'],
    ['#/mines/calendar', 'Cleared late'],
    ['#/mines/import', 'Choose a file'],
  ]) {
    await page.goto(address);
    await page.getByText(words).first().waitFor();
    await openFolds(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(390);
  }
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await page.goto('#/mines/free/9x9/10');
  await statesOnScreen(page);
  await expect.poll(() => faultsOn(page)).toEqual([]);
  expect((await minefield(page).boundingBox()).width).toBeGreaterThan(300);
});

test('a bar that gains digits and facts in mid-play does not move the board', async ({ page }) => {
  await prefer(page, { 'mines.showFlagTotal': true, 'mines.winByFlags': true });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install();
  await page.goto('#/mines/classic/16x16/140');
  await statesOnScreen(page);
  const before = await minefield(page).boundingBox();
  await cellNamed(page, 'H8').tap();
  await page.clock.fastForward('10:00');
  await expect(page.getByText('3BV')).toBeVisible();
  await expect(page.getByText(/^10:\d\d$/)).toBeVisible();
  expect(await minefield(page).boundingBox()).toEqual(before);
});
