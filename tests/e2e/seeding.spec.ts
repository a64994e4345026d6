// The other tests lean on these helpers, and would go on passing if the app slipped out from under them.
import { expect, test } from '../support/fixtures';
import { figure, press, statesOnScreen } from '../support/mines';
import { link, region } from '../support/modes';
import { clearedDaily, clearedLevels, seedResults } from '../support/seededProgress';
import { seedRandom } from '../support/seededRandom';

test('a seed decides the free and the classic boards', async ({ browser, baseURL }) => {
  async function boardsFrom(seed) {
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    await seedRandom(page.context(), seed);
    await page.goto('#/mines/free/16x16/40');
    const free = await statesOnScreen(page);
    await page.goto('about:blank');
    await page.goto('#/mines/classic/16x16/20');
    await statesOnScreen(page);
    await press(page, 'H8');
    await expect(page.getByRole('gridcell', { name: 'H8, hidden' })).toHaveCount(0);
    return { free, classic: await statesOnScreen(page) };
  }
  const [first, again, other] = await Promise.all([1, 1, 2].map(boardsFrom));
  expect(again).toEqual(first);
  expect(other.free).not.toEqual(first.free);
  expect(other.classic).not.toEqual(first.classic);
});

test('seeded results open as progress', async ({ page }) => {
  await page.clock.setSystemTime(new Date('2026-03-02T12:00'));
  await seedResults(page, [...clearedLevels(2), ...['2026-03-01', '2026-03-02'].map(clearedDaily)]);
  await page.goto('#/mines/levels');
  await expect(link(page, 'Level 2, 1:00 best, 2 stars')).toBeVisible();
  await expect(link(page, 'Level 3')).toBeVisible();
  await page.goto('#/');
  await expect(figure(region(page, 'The Daily'), 'Streak')).toHaveText('2');
});
