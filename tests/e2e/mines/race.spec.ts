import { savedMoveCounts } from '../../support/database';
import { expect, expectAccessible, PHONE, test, untilCached } from '../../support/fixtures';
import {
  button,
  clearBoard,
  digSafely,
  heading,
  loseGame,
  statesOnScreen,
} from '../../support/mines';
import { region } from '../../support/modes';
import { tapUnhurriedly } from '../../support/unhurried';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const lane = (page, name) => page.getByRole('progressbar', { name, exact: true });
const shareOf = async (page, name) => Number(await lane(page, name).getAttribute('aria-valuenow'));

async function goOffline(page) {
  await page.clock.install();
  await page.goto('#/');
  await untilCached(page);
  await page.context().setOffline(true);
}

/** Clears the board, with a think of that long after its first dig. */
async function clearAfter(page, think) {
  await digSafely(page, 1);
  await page.clock.fastForward(think);
  await clearBoard(page);
}

async function linkFrom(page, name) {
  await button(page, name).tap();
  const address = await page.getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Close').tap();
  return address;
}

test('two profiles race each other, offline', async ({ page, browser, baseURL }) => {
  const profile = await browser.newContext({ ...PHONE, baseURL, reducedMotion: 'reduce' });
  const friend = await profile.newPage();
  tapUnhurriedly(friend);
  await Promise.all([page, friend].map(goOffline));
  await page.goto('#/mines/level/1');
  const opening = await statesOnScreen(page);
  await clearAfter(page, '10:00');
  const challenge = await linkFrom(page, 'Race');
  expect(challenge).toMatch(/#\/mines\/race\/1\w+$/);

  await friend.goto(challenge);
  expect(await statesOnScreen(friend)).toEqual(opening);
  expect([await shareOf(friend, 'You'), await shareOf(friend, 'Rival')]).toEqual([0, 0]);
  await digSafely(friend, 1);
  await friend.clock.fastForward('05:00');
  await friend.reload();
  await expect.poll(() => shareOf(friend, 'Rival')).toBeGreaterThan(0);
  expect(await shareOf(friend, 'Rival')).toBeLessThan(100);
  await expectAccessible(friend);
  await clearBoard(friend);
  await expect(region(friend, 'Cleared')).toContainText(
    /You won by [45]:\d\d\.\d\. You gained most from/,
  );
  await expectAccessible(friend);
  await friend.reload();
  await expect(region(friend, 'Cleared')).toContainText('You won by');

  await page.goto(await linkFrom(friend, 'Send your run'));
  await expect(region(page, 'Your rival won')).toContainText(/You 10:\d\d\.\d, rival 5:\d\d\.\d/);
  await loseGame(page);
  await expect(region(page, 'Game over')).toContainText('Your rival won.');

  await page.goto(challenge.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('incomplete');
});

test('a level can be raced against its best, and a faster run becomes that', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/mines/level/1');
  await clearAfter(page, '10:00');
  await page.goto('#/mines/levels');
  await page.getByRole('link', { name: /^Level 1, 10:/ }).tap();
  await button(page, 'More').tap();
  await button(page, 'Race').tap();
  await button(page, 'Race your best').tap();
  await digSafely(page, 1);
  await expect.poll(() => savedMoveCounts(page)).toEqual([1]);
  await page.reload();
  await expect(heading(page, 'Level 1')).toBeVisible();
  await expect(lane(page, 'Your best')).toBeVisible();
  await clearBoard(page);
  await expect(region(page, 'Cleared')).toContainText(/You beat your best by (9|10):\d\d/);
  await page.goto('#/mines/levels');
  await expect(page.getByRole('link', { name: /^Level 1, 0:/ })).toBeVisible();
});
