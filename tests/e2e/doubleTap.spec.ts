// The double taps that have cost games. `npm run test:taps` tries every button there is.
import { loggedKinds, savedMoveCounts } from '../support/database';
import { expect, PHONE, test } from '../support/fixtures';
import * as mines from '../support/mines';
import { link, region } from '../support/modes';
import { clearedLevels, seedResults } from '../support/seededProgress';
import { centreOf, touchscreen } from '../support/touch';
import { openYard } from './mines/yard';

const { button, cellNamed, figure, heading, minefield, statesOnScreen } = mines;

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

/** Taps a control, and taps that spot again once `arrival` is there, stamped `ms` later. */
async function doubleTap(page, control, arrival, ms = 250) {
  await control.tap({ trial: true });
  const [finger, spot] = [await touchscreen(page), await centreOf(control)];
  await finger.tap(spot, 0);
  await arrival.waitFor();
  await finger.tap({ x: spot.x + 6, y: spot.y - 6 }, ms);
  return { finger, spot };
}

const isCellAt = (page, { x, y }) =>
  page.evaluate(([x, y]) => document.elementFromPoint(x, y).role === 'gridcell', [x, y]);

test('a double tap on a card or a day digs nothing', async ({ page }) => {
  await page.goto('#/mines/daily');
  await mines.digSafely(page, 1);
  const played = await statesOnScreen(page);
  for (const name of [/^Continue/, /^The Daily/]) {
    await page.goto('#/');
    const card = page.getByRole('link', { name });
    await doubleTap(page, card, minefield(page));
    expect(await statesOnScreen(page)).toEqual(played);
  }
  await page.goto('#/mines/calendar');
  await button(page, 'Previous month').tap();
  const day = page.getByRole('link', { name: /^15 / });
  const { spot } = await doubleTap(page, day, minefield(page), 120);
  expect([await isCellAt(page, spot), await savedMoveCounts(page)]).toEqual([true, [1]]);
});

test('a double tap on Resume, or on a hint’s Close or last button, makes no more moves than one', async ({
  page,
}) => {
  await page.goto('#/mines/free/26x15/80');
  await mines.digSafely(page, 1);
  await button(page, 'Pause').tap();
  const resumed = await doubleTap(page, button(page, 'Resume'), minefield(page));
  expect([await isCellAt(page, resumed.spot), await savedMoveCounts(page)]).toEqual([true, [1]]);

  const gone = { waitFor: () => expect(region(page, 'Hint')).toBeHidden() };
  await button(page, 'Hint').tap();
  const closed = await doubleTap(page, button(page, 'Close'), gone);
  expect([await isCellAt(page, closed.spot), await savedMoveCounts(page)]).toEqual([true, [2]]);

  await button(page, 'Hint').tap();
  const pages = Number((await region(page, 'Hint').textContent()).match(/1 of (\d)/)[1]);
  for (let turn = 2; turn < pages; turn++) await button(page, 'Next').tap();
  const offer = region(page, 'Hint').getByRole('button', { name: /dig|flag/i });
  await doubleTap(page, button(page, 'Next'), offer);
  await expect(offer).toBeVisible();

  let accepted;
  const made = {
    waitFor: () => gone.waitFor().then(async () => (accepted = await statesOnScreen(page))),
  };
  await doubleTap(page, offer, made);
  expect(await statesOnScreen(page)).toEqual(accepted);
});

test('a double tap on New game takes no hint, and one on Next leaves flag mode off', async ({
  page,
}) => {
  await page.goto('#/mines/free/9x9/10');
  await mines.loseGame(page);
  await doubleTap(page, button(page, 'New game'), button(page, 'Hint'));
  await page.goto('#/mines/level/1');
  await mines.clearBoard(page);
  await doubleTap(page, button(page, 'Next'), button(page, 'Flag mode'));
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'false');
  expect(await savedMoveCounts(page)).toEqual([]);
});

test('a double tap on the Pause of Blocks does not mute, and a later tap there does', async ({
  page,
}) => {
  await page.goto('#/blocks');
  await button(page, 'Start').tap();
  const { finger, spot } = await doubleTap(page, button(page, 'Pause'), button(page, 'Mute'));
  await expect(button(page, 'Mute')).toBeVisible();
  await finger.tap(spot, 200);
  await expect(button(page, 'Unmute')).toBeVisible();
});

test('a double click is guarded as a double tap is', async ({ page }) => {
  await page.goto('#/blocks');
  await button(page, 'Start').tap();
  await button(page, 'Pause').dblclick({ delay: 20 });
  await expect(heading(page, 'Paused')).toBeVisible();
  await expect(button(page, 'Mute')).toBeVisible();
});

test('no taps on one spot erase, however slow', async ({ page }) => {
  await page.goto('#/mines/level/1');
  await mines.loseGame(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('#/settings');
  const { finger } = await doubleTap(
    page,
    button(page, 'Erase everything'),
    page.getByRole('dialog'),
  );
  const spot = await centreOf(button(page, 'Erase'));
  for (const ms of [150, 500]) await finger.tap(spot, ms);
  await expect(button(page, 'Erase')).toBeDisabled();
  expect(await loggedKinds(page)).toEqual(['level/1']);
});

test('quick taps on cells, and on a button that stays put, all count', async ({ page }) => {
  await openYard(page);
  const finger = await touchscreen(page);
  for (const name of ['E1', 'E2', 'F2'])
    await finger.tap(await centreOf(cellNamed(page, name)), 60);
  const flagMode = await centreOf(button(page, 'Flag mode'));
  for (let tap = 0; tap < 3; tap++) await finger.tap(flagMode, 120);
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'true');
  const mine = await centreOf(cellNamed(page, 'D1'));
  for (let tap = 0; tap < 3; tap++) await finger.tap(mine, 120);
  await expect(figure(page, 'Mines left')).toHaveText('10');
  await expect.poll(() => savedMoveCounts(page)).toEqual([6]);
});

test('a dig that ends a hint moves no cell of a board that is whole', async ({ page }) => {
  await openYard(page);
  await button(page, 'Hint').tap();
  await region(page, 'Hint').waitFor();
  const board = await minefield(page).boundingBox();
  await cellNamed(page, 'E1').tap();
  await expect(region(page, 'Hint')).toBeHidden();
  expect(await minefield(page).boundingBox()).toEqual(board);

  await button(page, 'Pause').tap();
  await button(page, 'Resume').tap();
  await expect
    .poll(async () => (await minefield(page).boundingBox()).y)
    .toBeGreaterThan(board.y + 40);
});

test('each tick of a hint stays put until the last is dug, and a tap just after that is not taken for another cell', async ({
  page,
}) => {
  await seedResults(page, clearedLevels(16));
  await page.goto('./#/mines/level/17');
  await button(page, 'Hint').tap();
  await region(page, 'Hint').waitFor();
  while (await button(page, 'Next').isVisible()) await button(page, 'Next').tap();
  const ticks = await Promise.all((await page.locator('[data-mark=safe]').all()).map(centreOf));
  expect(ticks.length).toBeGreaterThan(1);
  const finger = await touchscreen(page);
  for (const tick of ticks) {
    await expect(region(page, 'Hint')).toBeVisible();
    await finger.tap(tick, 500);
  }
  await expect(region(page, 'Hint')).toBeHidden();
  expect(await isCellAt(page, ticks[0])).toBe(true);
  await finger.tap(ticks[0], 700);
  await page.goto('#/');
  await link(page, 'Settings').waitFor();
  expect(await savedMoveCounts(page)).toEqual([1 + ticks.length]);
});
