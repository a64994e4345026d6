// One rule on every screen: outside the levels, a record is a first attempt with no hint.
import { expect, test } from '../../support/fixtures';
import {
  button,
  clearBoard,
  digSafely,
  heading,
  loseGame,
  statesOnScreen,
} from '../../support/mines';
import { region } from '../../support/modes';
import { result, seedResults } from '../../support/seededProgress';

test.use({ reducedMotion: 'reduce', serviceWorkers: 'block' });

const SMALL = '#/mines/free/5x5/4/subset';

const cleared = (page) => region(page, 'Cleared');
const bestTimes = (page) => page.getByRole('list', { name: 'Best times' }).getByRole('listitem');

async function expectNoRecord(page, why) {
  await expect(cleared(page)).toContainText(why);
  await expect(cleared(page)).not.toContainText('Personal best');
  await page.goto('#/stats');
  await expect(page.getByText('Your one win.')).toBeVisible();
  await expect(page.getByText('The star marks')).toBeHidden();
  await expect(bestTimes(page)).toHaveCount(0);
}

test('a Daily that is retried after its mines were shown sets no record', async ({ page }) => {
  await page.goto('#/mines/daily/2026-01-02');
  await loseGame(page);
  // The new page has only the log to go by.
  await page.reload();
  await clearBoard(page);
  await expectNoRecord(page, 'A retried board sets no record.');
});

test('nor does a hinted one', async ({ page }) => {
  await page.goto('#/mines/daily/2026-01-02');
  await button(page, 'Hint').click();
  await button(region(page, 'Hint'), 'Close').click();
  await clearBoard(page);
  await expectNoRecord(page, 'A game with hints sets no record.');
});

test('the chart stars the first of the best times, and practice has none', async ({ page }) => {
  await seedResults(page, [
    result('practice', { time: 1000 }),
    result('free/9x9/10', { time: 30_000 }),
    result('free/9x9/10', { time: 10_000, hints: 1 }),
    result('free/9x9/10', { time: 20_000, retried: true }),
  ]);
  await page.goto('#/stats');
  await expect(bestTimes(page)).toHaveText([/^0:30\.0/]);
  await expect(page.getByText('The star marks')).toContainText('0:30.0');

  await page.getByRole('radio', { name: 'Practice' }).check();
  await expect(page.getByText('Your one win.')).toBeVisible();
  await expect(heading(page, 'Best times')).toBeHidden();
  await expect(page.getByText('The star marks')).toBeHidden();
});

test('Restart forfeits a record only after a move', async ({ page }) => {
  await page.goto(SMALL);
  const opening = await statesOnScreen(page);
  await button(page, 'Restart').click();
  expect(await statesOnScreen(page)).toEqual(opening);
  await clearBoard(page);
  await expect(cleared(page)).toContainText('Personal best');

  await page.goto('#/mines/free/9x9/10/subset');
  await digSafely(page, 1);
  for (const key of ['r', 'r']) await page.keyboard.press(key);
  await expect(page.getByText('Retried')).toBeVisible();
  await clearBoard(page);
  await expect(cleared(page)).toContainText('A retried board sets no record.');
});

test('a chosen grade is shown, and has records of its own', async ({ page }) => {
  await seedResults(page, [result('free/5x5/4', { time: 1 })]);
  await page.goto(SMALL);
  await expect(page.getByText('One inside another')).toBeVisible();
  await clearBoard(page);
  await expect(cleared(page)).toContainText('Personal best');

  await page.goto('#/stats');
  await expect(page.getByRole('radio', { name: /5×5/ })).toHaveCount(2);
  await expect(page.getByRole('radio', { name: /5×5.*One inside another/ })).toBeChecked();
  await expect(bestTimes(page)).toHaveCount(1);
});
