import { loggedKinds } from '../../support/database';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { button, clearBoard, heading } from '../../support/mines';
import { link, trailDoor } from '../../support/modes';
import { clearPuzzle } from '../../support/puzzles';
import { clearedLevels, finishedPuzzle, seedResults } from '../../support/seededProgress';
import { centreOf, touchscreen } from '../../support/touch';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

test('a tier’s last win leads to its moment, which a reload keeps and Back skips', async ({
  page,
}) => {
  await seedResults(page, clearedLevels(4));
  await page.goto('#/mines/finished/meadow');
  await link(page, 'Level 5').tap();
  await clearBoard(page);
  // A sheet takes no tap while it arrives.
  await button(page, 'Next').click({ trial: true });
  // The moment's main button comes where Next was, and a double tap must not press it.
  const [touch, next] = [await touchscreen(page), await centreOf(button(page, 'Next'))];
  await touch.tap(next, 1000);
  await heading(page, 'Meadow finished').waitFor();
  await touch.tap(next, 150);
  await expect(page).toHaveTitle(/^Meadow finished/);
  await expect.poll(() => loggedKinds(page)).toContain('level/5');
  await page.reload();
  await expect(heading(page, 'Meadow finished')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'On to level 6').tap();
  await expect(heading(page, 'Level 6')).toBeVisible();

  await page.goBack();
  await expect(link(page, 'Level 6')).toBeFocused();
  await link(page, 'Meadow, finished').tap();
  await button(page, 'Map').tap();
  await expect(link(page, 'Meadow, finished')).toBeInViewport();

  // The map has two addresses, and Map returns to whichever was left.
  await page.goto('#/mines/trail');
  await heading(page, 'The Trail').waitFor();
  await link(page, 'Meadow, finished').tap();
  await button(page, 'Map').tap();
  await expect(page).toHaveURL(/#\/mines\/trail$/);
});

test('the Trail’s last puzzle leads to the Summit’s moment, which fits a small phone', async ({
  page,
}) => {
  const others = Array.from({ length: 179 }, (_, at) => finishedPuzzle(`trail/${at + 2}`));
  await seedResults(page, others);
  await page.goto('#/');
  await trailDoor(page).tap();
  await link(page, 'Puzzle 1, next').tap();
  await clearPuzzle(page);
  await button(page, 'Next').tap();
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(heading(page, 'You have walked the whole Trail')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Endless Summit')).toBeInViewport({ ratio: 1 });
  }
  await button(page, 'Endless Summit').tap();
  await expect(page).toHaveURL(/trail\/summit$/);
});
