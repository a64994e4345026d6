import { expect, test as base } from '../../support/fixtures';
import { trailDoor } from '../../support/modes';
import { staticHost } from '../../support/staticHost';

export const BASE = '/games/surefoot/';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  host: async ({}, use) => {
    const host = await staticHost(BASE);
    host.replies.set('/games/other.html', [200, { 'Content-Type': 'text/html' }, 'Another app']);
    await use(host);
    host.stop();
  },
});

/** Each kind of screen, with words that show once it has all that it needs. */
const SCREENS = [
  ['#/mines/daily', 'No guessing'],
  ['#/mines/free/9x9/10/chain', /3BV \d+/],
  ['#/mines/levels', 'Endless Moor'],
  ['#/mines/calendar', 'Cleared late'],
  ['#/mines/free', 'Hardest step'],
  ['#/mines/import', 'Choose a file'],
  ['#/mines/learn/chain/drill', 'Drill 1'],
  ['#/mines/analyse', 'A .mine position'],
  ['#/stats', 'Your reasoning'],
  ['#/settings', /Surefoot version \d+\.\d+\.\d+/],
  ['#/tiles', 'Solve'],
  ['#/blocks', 'Start'],
] as const;

export async function visitEveryScreen(page, origin) {
  for (const [address, words] of SCREENS) {
    await page.goto(`${origin}#/`);
    await expect(trailDoor(page)).toBeVisible();
    await page.goto(origin + address);
    await expect(page.getByText(words).first()).toBeVisible();
  }
}

/** The number of files in all of the origin's caches. */
export const cachedCount = (page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().length;
  });

export const emptyCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
