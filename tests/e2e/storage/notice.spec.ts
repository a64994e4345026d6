import { savedMoveCounts } from '../../support/database';
import { lockDatabase, refuse } from '../../support/faults';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import * as mines from '../../support/mines';
import { region } from '../../support/modes';
import * as tiles from '../../support/tiles';
import { freezeTime } from '../mines/yard';
import { notice, seedProgress } from './progress';

const { button, figure, minefield } = mines;

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

const fillStorage = (page) => refuse(page, 'IDBObjectStore', 'put', 'QuotaExceededError');

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [820, 1180],
]) {
  const tag = width === 360 ? [] : '@long';
  test(
    `at ${width}×${height}, the notice neither moves nor covers the game`,
    { tag },
    async ({ page }) => {
      await page.setViewportSize({ width, height });
      await fillStorage(page);
      await page.goto('#/mines/daily/2024-03-01');
      await mines.statesOnScreen(page);
      const before = await minefield(page).boundingBox();
      await expect(notice(page)).toBeHidden();
      await mines.digSafely(page, 1);
      const box = await notice(page).boundingBox();
      expect(await minefield(page).boundingBox()).toEqual(before);
      for (const needed of [
        minefield(page),
        figure(page, 'Mines left'),
        figure(page, 'Lives'),
        button(page, 'Back'),
        button(page, 'More'),
      ]) {
        expect(overlap(box, await needed.boundingBox()), String(needed)).toBe(false);
      }
      await expectAccessible(page);
      await button(page, 'Dismiss').tap();
      await expect(notice(page)).toBeHidden();
      expect(await minefield(page).boundingBox()).toEqual(before);
    },
  );
}

test('the notice does not move the board of Tiles or of Blocks', async ({ page }) => {
  await fillStorage(page);
  for (const [address, board, move] of [
    [
      `#/tiles/board/${tiles.NEARLY_SOLVED}`,
      tiles.figure(page, 'Tiles'),
      () => tiles.moveAnyTile(page),
    ],
    ['#/blocks', page.getByRole('img', { name: /^Field/ }), () => button(page, 'Start').tap()],
  ]) {
    await page.goto('about:blank');
    await page.goto(address);
    await move();
    await notice(page).waitFor();
    const before = await board.boundingBox();
    await button(page, 'Dismiss').tap();
    expect(await board.boundingBox()).toEqual(before);
  }
});

test('Dismiss hides one failure, and not the next', async ({ page }) => {
  const mend = await fillStorage(page);
  await page.goto('#/mines/daily/2024-03-01');
  await mines.digSafely(page, 1);
  await button(page, 'Dismiss').tap();
  await mend();
  await expect.poll(() => savedMoveCounts(page)).toEqual([1]);
  await page.evaluate(() => delete sessionStorage.mended);
  await mines.digSafely(page, 1);
  await expect(notice(page)).toContainText('Storage is full');
});

test('storage that cannot be read never looks like no games', async ({ page }) => {
  await seedProgress(page);
  await page.goto('#/stats');
  const review = await page.getByRole('link', { name: 'Review' }).getAttribute('href');
  const mend = await refuse(page, 'IDBFactory', 'open', 'SecurityError');
  await page.goto('about:blank');
  const unread = page.getByRole('alert').filter({ hasText: 'earlier games cannot be read' });
  for (const address of [
    '#/',
    '#/mines/calendar',
    '#/mines/level/2',
    review,
    '#/mines/learn/mistakes',
    '#/stats',
  ]) {
    await page.goto(address);
    await expect(unread, address).toBeVisible();
  }
  for (const name of ['Tiles', 'Blocks', 'Mines']) {
    await page.getByRole('radio', { name }).check();
    await expect(unread).toBeVisible();
    await expect(page.getByText(/No games yet|0 games solved/)).toHaveCount(0);
  }
  await mend();
  await expect(region(page, 'Levels')).toBeVisible();
  await expect(unread).toBeHidden();
});

test('a slow read says that it is reading', async ({ page }) => {
  await seedProgress(page);
  await page.clock.install();
  await freezeTime(page);
  const unlock = await lockDatabase(page);
  await page.goto('#/stats');
  await expect(async () => {
    await page.clock.runFor(100);
    await expect(page.getByText('Reading your games…')).toBeVisible({ timeout: 200 });
  }).toPass();
  await page.getByRole('radio', { name: 'Blocks' }).check();
  await expect(page.getByText('Reading your games…')).toBeVisible();
  await expect(page.getByText('No games yet')).toHaveCount(0);
  await unlock();
  await expect(page.getByText('No games yet')).toBeVisible();
});
