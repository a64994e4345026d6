import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { button, clearBoard, figure, heading } from '../../support/mines';
import { factsIn, link, region } from '../../support/modes';
import { clearPuzzle, puzzleLabels } from '../../support/puzzles';
import {
  clearedDaily,
  clearedLevels,
  finishedPuzzle,
  seedResults,
} from '../../support/seededProgress';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce', timezoneId: 'UTC' });

test('the Daily puzzle keeps the streak, and the calendar has both Dailies', async ({ page }) => {
  await seedResults(page, [
    clearedDaily('2027-01-03'),
    finishedPuzzle('puzzle/2027-01-01', { startedOn: '2027-01-02' }),
  ]);
  await page.clock.setSystemTime(new Date('2027-01-04T12:00Z'));
  await page.goto('#/');
  await link(region(page, 'The Daily'), 'Daily puzzle Terraces').tap();
  await clearPuzzle(page);
  await expect(region(page, 'Cleared')).toContainText('Your streak is 2');
  await page.goBack();
  await expect(link(page, 'Daily puzzle Done for today')).toBeVisible();
  await expect(page.getByRole('link', { name: /^The Daily/ })).toContainText('Play');
  await expect(figure(page, 'Streak')).toHaveText('2');

  await link(page, 'Calendar').tap();
  await expect(page.getByRole('table').getByRole('link')).toHaveCount(8);
  for (const name of [
    'Puzzle of 1 January 2027, cleared late',
    '3 January 2027, cleared on its day',
    '4 January 2027',
    'Puzzle of 4 January 2027, cleared on its day',
  ]) {
    await expect(link(page, name)).toBeVisible();
  }
  await expectAccessible(page);
  await link(page, 'Puzzle of 3 January 2027').tap();
  await expect(heading(page, 'Puzzle, 3 Jan')).toBeVisible();
});

test(
  'level 20 leads to the Trail, and so does home after it',
  { tag: '@long' },
  async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await seedResults(page, clearedLevels(19));
    await page.goto('#/mines/level/20');
    await clearBoard(page);
    await button(page, 'Next').tap();
    await expect(heading(page, 'All 20 levels cleared')).toBeVisible();
    await button(page, 'On to the Trail').tap();
    await expect(link(page, 'Puzzle 1, next')).toBeInViewport();
    await button(page, 'Back').tap();
    await expect(page.getByRole('link', { name: /^Play Puzzle 1 / })).toBeVisible();
  },
);

test('the statistics count puzzles, and show no time for them', async ({ page }) => {
  await seedResults(page, [
    finishedPuzzle('trail/1'),
    finishedPuzzle('trail/31', { outcome: 'abandoned' }),
    finishedPuzzle('trail/31', { stops: 2, hints: 1 }),
  ]);
  await page.goto('#/stats');
  const trail = region(page, 'The Trail');
  expect(await factsIn(trail)).toEqual({ Played: '3', Cleared: '2', Perfect: '1' });
  await expect(trail.getByRole('row', { name: 'Moor 2 1 0' })).toBeVisible();
  await expect(trail.getByRole('listitem')).toHaveText([
    /^ClearedPuzzle\s31 · 2\sstopped\sdigs · 1\shint/,
    /^Given up/,
    /^PerfectProvenPuzzle\s1 /,
  ]);
  await expect(trail).not.toContainText(/time|3BV|1:00/i);
  await expectAccessible(page);
});

test('an endless puzzle can be played again from the history, or from its link on Import', async ({
  page,
}) => {
  await page.goto('#/mines/trail/causeway/gentle');
  const opening = await puzzleLabels(page);
  await clearPuzzle(page);
  await page.goto('#/stats');
  await button(region(page, 'Endless puzzles'), 'Play again').tap();
  await expect(heading(page, 'Shared puzzle')).toBeVisible();
  expect(await puzzleLabels(page)).toEqual(opening);

  const address = page.url();
  await page.goto('#/mines/import');
  await page.getByLabel('Board to import').fill(`Try this: ${address}.`);
  await link(region(page, 'Your puzzle'), 'Play').tap();
  expect(await puzzleLabels(page)).toEqual(opening);
});
