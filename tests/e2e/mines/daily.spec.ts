import { importBackup } from '../../support/backup';
import { loggedKinds } from '../../support/database';
import { expect, expectAccessible, setHidden, test, untilCached } from '../../support/fixtures';
import {
  button,
  clearBoard,
  digSafely,
  figure,
  goOn,
  heading,
  loseGame,
  statesOnScreen,
} from '../../support/mines';
import { link, region } from '../../support/modes';
import { backupOf, clearedDaily } from '../../support/seededProgress';

// New York's clocks go back on 1 November 2026, which makes that day 25 hours long.
test.use({ timezoneId: 'America/New_York', reducedMotion: 'reduce' });

const card = (page) => region(page, 'The Daily');

async function openHomeAt(page, time) {
  await page.clock.setSystemTime(new Date(time));
  await page.goto('#/');
}

async function openDaily(page) {
  await card(page)
    .getByRole('link', { name: /The Daily/ })
    .click();
  await statesOnScreen(page);
}

async function expectStreak(page, current, best) {
  await expect(figure(card(page), 'Streak')).toHaveText(String(current));
  await expect(card(page)).toContainText(`Best ${best}`);
}

test(
  'a streak crosses a clock change, breaks on a missed day and is not mended',
  { tag: '@long' },
  async ({ page }) => {
    test.slow(); // It clears three whole Dailies.
    await openHomeAt(page, '2026-10-31T00:10-04:00');
    await expectStreak(page, 0, 0);
    await openDaily(page);
    await clearBoard(page);

    await test.step('an attempt begun over 48 hours later, and ended after midnight, counts', async () => {
      await openHomeAt(page, '2026-11-01T23:50-05:00');
      await expectStreak(page, 1, 1);
      await openDaily(page);
      await digSafely(page, 1);
      await page.clock.setSystemTime(new Date('2026-11-02T00:05-05:00'));
      await clearBoard(page);
      await expect(region(page, 'Cleared')).toContainText('Your streak is 2');
    });

    await test.step('a clock set wrong, and back, loses nothing', async () => {
      await openHomeAt(page, '2020-01-01T12:00-05:00');
      await expectStreak(page, 0, 0);
      await page.clock.setSystemTime(new Date('2026-11-02T12:00-05:00'));
      await page.reload();
      await expectStreak(page, 2, 2);
    });

    await test.step('2 November is missed, and cleared late from the calendar', async () => {
      await page.clock.setSystemTime(new Date('2026-11-03T09:00-05:00'));
      await page.reload();
      await expectStreak(page, 0, 2);
      await link(page, 'Calendar').click();
      await link(page, '2 November 2026').click();
      await clearBoard(page);
      await expect(region(page, 'Cleared')).toContainText('A late clear does not count');
      await page.goBack();
      await expect(link(page, '2 November 2026, cleared late')).toBeVisible();
      await expect(link(page, '1 November 2026, cleared on its day')).toBeVisible();
      await expect(link(page, '4 November 2026')).toHaveCount(0);
      await expectAccessible(page);
      await button(page, 'Previous month').click();
      await expect(link(page, '31 October 2026, cleared on its day')).toBeVisible();
      await page.goBack();
      await expectStreak(page, 0, 2);
    });
  },
);

test('home rolls over at midnight, and when the app comes back to the front', async ({ page }) => {
  await page.clock.install({ time: new Date('2028-02-28T23:00-05:00') });
  await page.goto('#/');
  await expect(card(page)).toContainText('28 February');
  await page.clock.fastForward('01:00:00');
  await expect(card(page)).toContainText('29 February');

  // A phone runs no timers while the app is in the background.
  await page.clock.pauseAt(new Date('2028-02-29T08:00-05:00'));
  await setHidden(page, true);
  await page.clock.setSystemTime(new Date('2028-03-01T08:00-05:00'));
  await setHidden(page, false);
  await expect(card(page)).toContainText('1 March');
});

test('the Daily has one life, counts attempts and shares a result with no spoiler', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openHomeAt(page, '2026-12-25T12:00-05:00');
  await openDaily(page);
  const opening = await statesOnScreen(page);
  expect(opening.flat()).toHaveLength(256);
  await expect(figure(page, 'Mines left')).toHaveText('40');
  await expect(figure(page, 'Lives')).toHaveText('1');
  await expect(figure(page, 'Hints left')).toHaveText('3');

  await loseGame(page);
  await expect(region(page, 'Game over')).toContainText('Attempt 1');
  await button(page, 'Retry').click();
  await expect.poll(() => statesOnScreen(page)).toEqual(opening);
  await loseGame(page);
  await expect(region(page, 'Game over')).toContainText('Attempt 2');

  await button(page, 'Share').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.split('\n')).toEqual([
    'Surefoot Daily, 25 December 2026: not cleared on attempt 2, with no hints.',
    '🟥⬛⬛⬛⬛⬛⬛⬛ pace',
    '⬜⬛⬛⬛⬛⬛⬛⬛ hints',
    '⬜⬛⬛⬛⬛⬛⬛⬛ luck',
    String(new URL('#/mines/daily/2026-12-25', baseURL)),
  ]);

  await page.evaluate(() => {
    navigator.share = async ({ text }) => void (window.sharedText = text);
  });
  await button(page, 'Share').click();
  await expect.poll(() => page.evaluate(() => window.sharedText)).toBe(shared);

  await page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
  });
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to copy')).toHaveValue(shared);
});

test('a lost Daily keeps its layout to itself until it is asked', async ({ page }) => {
  const minesShown = async () =>
    (await statesOnScreen(page)).flat().filter((state) => /mine/.test(state));
  const expectLinkAlone = async () => {
    await button(page, 'Share board').click();
    await expect(page.getByLabel('Exported board')).toHaveValue(/#\/mines\/daily\/2026-12-25$/);
    await expect(page.getByRole('radio')).toHaveCount(0);
    await button(page, 'Close').click();
  };
  await openHomeAt(page, '2026-12-25T12:00-05:00');
  await openDaily(page);
  await expectLinkAlone();
  await digSafely(page, 1);
  await page.goBack();
  await expect(card(page)).toContainText('Continue');
  await openDaily(page);
  await loseGame(page);
  expect(await minesShown()).toHaveLength(1);
  await expectLinkAlone();

  await goOn(page, 'Review');
  await page.getByRole('slider').press('End');
  await expect.poll(minesShown).toHaveLength(1);
  await page.goBack();
  await button(page, 'Take back').click();
  await heading(page, 'Practice').waitFor();
  await loseGame(page);
  expect(await minesShown()).toHaveLength(1);
  await goOn(page, 'Show the mines');
  await expect.poll(minesShown).toHaveLength(40);
});

test('medals mark a streak, a cleared Daily opens on its win, and a full month is stamped', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setSystemTime(new Date('2026-02-28T15:30-05:00'));
  await page.goto('#/');
  await untilCached(page);
  await context.setOffline(true);
  const dayOf = (day) => `2026-02-${String(day).padStart(2, '0')}`;
  const earlier = [
    ...Array.from({ length: 27 }, (_, index) => clearedDaily(dayOf(index + 1))),
    { ...clearedDaily(dayOf(26)), outcome: 'lost', endedAt: 0 },
  ];
  await importBackup(page, backupOf(earlier));
  await page.goto('#/');
  await openDaily(page);
  await clearBoard(page);
  await expect(region(page, 'Cleared').getByText('Proven', { exact: true })).toBeVisible();

  await page.goto('about:blank');
  await page.goto('#/');
  await expectStreak(page, 28, 28);
  await expect(card(page)).toContainText(/Done for today\s*Next in 8 h \d+ min/);
  await openDaily(page);
  await expect(region(page, 'Cleared')).toContainText(/Proven.*Attempt 1\./);
  await button(page, 'Share').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/cleared in .*\n[🟩🟨🟧]{8} pace\n⬜{8} hints\n⬜{8} luck\nProven/u);
  expect(await loggedKinds(page)).toHaveLength(29);

  await test.step('a win that is only looked at gives way to the next day', async () => {
    await page.clock.setSystemTime(new Date('2026-03-01T08:00-05:00'));
    await page.reload();
    await expect(heading(page, 'Daily, 1 Mar')).toBeVisible();
    await page.clock.setSystemTime(new Date('2026-02-28T16:00-05:00'));
  });

  await page.goto('#/mines/calendar');
  const day = (number) => link(page, `${number} February 2026, cleared on its day`);
  await expect(day(26)).toHaveAccessibleDescription('Cleared');
  await expect(day(27)).toHaveAccessibleDescription('First try');
  await expect(day(28)).toHaveAccessibleDescription('Proven at first try');
  await expect(page.getByText('Full month', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Previous month').click();
  await expect(page.getByText('0 of 31 days cleared')).toBeVisible();
});

test('a future or impossible date gets a message', async ({ page }) => {
  await openHomeAt(page, '2026-12-25T23:30-05:00');
  await page.goto('#/mines/daily/2026-12-26');
  await expect(page.getByRole('alert')).toContainText('26 December 2026 is in the future');
  await page.goto('#/mines/daily/2026-02-29');
  await expect(page.getByRole('alert')).toContainText('no such date');
  await page.goto('#/mines/daily/2024-02-29');
  await expect(heading(page, 'Daily, 29 Feb 2024')).toBeVisible();
});
