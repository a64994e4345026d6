import { expect, launchProfile, test as base, untilCached } from '../support/fixtures';
import * as mines from '../support/mines';
import { staticHost } from '../support/staticHost';
import { expectProgress, makeProgress, notice, openLevel } from './storage/progress';

const { button, heading, statesOnScreen } = mines;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  host: async ({}, use) => {
    const host = await staticHost('/games/surefoot/');
    await use(host);
    host.stop();
  },
});

test.use({ reducedMotion: 'reduce' });

/** Each kind of screen, with words that show once it has all that it needs. */
const SCREENS = [
  ['#/mines/daily', /3BV \d+/],
  ['#/mines/free/9x9/10/chain', /3BV \d+/],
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

async function visitEveryScreen(page, origin) {
  for (const [address, words] of SCREENS) {
    await page.goto(`${origin}#/`);
    await expect(heading(page, 'Meadow')).toBeVisible();
    await page.goto(origin + address);
    await expect(page.getByText(words).first()).toBeVisible();
  }
}

/** Puts a new version on the host: a page that says so, under a new revision. */
function publishUpdate({ files }) {
  const edit = (name, ...change) => files.set(name, String(files.get(name)).replace(...change));
  edit('index.html', '<html', '<html data-release="next"');
  edit('sw.js', /"revision":"/g, '$&next');
}

const isUpdated = (page) =>
  page.evaluate(() => document.documentElement.dataset.release === 'next');

/** Has the browser look for an update, and gives the state in which its download ends. */
const downloadUpdate = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    // The browser's own check, a moment after a page loads, may have got there first.
    if (!installing) return waiting?.state;
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

test('under a sub-path of a plain host, every screen works offline from the first visit', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await untilCached(page);
  host.stop();
  await visitEveryScreen(page, host.url);
  await expectProgress(page, await makeProgress(page, host.url), host.url);
  expect(host.requests.filter((path) => !path.startsWith('/games/surefoot/'))).toEqual([]);
});

test('Chromium finds the app installable, and all that its manifest names', async ({
  baseURL,
  request,
}, info) => {
  const page = await launchProfile(info, { baseURL });
  await page.goto('#/');
  await untilCached(page);
  const session = await page.context().newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);

  const { icons, screenshots, shortcuts } = JSON.parse(data);
  expect(shortcuts.map(({ name }) => name)).toEqual(['Daily', 'Continue']);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
  const preview = await page.locator('[property="og:image"]').getAttribute('content');
  await expect(await request.get(preview)).toBeOK();
  await page.context().close();
});

test('no request leaves the app’s origin, and the policy would stop one', async ({
  page,
  context,
  baseURL,
  host: elsewhere,
}) => {
  const requested = new Set();
  context.on('request', (request) => requested.add(new URL(request.url()).origin));
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => {
      window.violations.push(event.effectiveDirective);
    });
  });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await makeProgress(page);
  await visitEveryScreen(page, baseURL);
  expect([...requested]).toEqual([new URL(baseURL).origin]);
  expect(await page.evaluate(() => window.violations)).toEqual([]);

  await page.evaluate(async (url) => {
    await fetch(url).catch(() => {});
    new Image().src = `${url}icon.svg`;
    document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }));
  }, elsewhere.url);
  await expect
    .poll(() => page.evaluate(() => window.violations.sort()))
    .toEqual(['connect-src', 'img-src', 'script-src-elem']);
  expect(elsewhere.requests).toEqual([]);
});

test('an update waits for its prompt, keeps the game, and reloads no other tab', async ({
  page,
  context,
  host,
}) => {
  const board = await makeProgress(page, host.url);
  await untilCached(page);
  const other = await context.newPage();
  await openLevel(other, 1, host.url);
  publishUpdate(host);
  expect(await downloadUpdate(page)).toBe('installed');
  await expect(notice(page)).toContainText('A new version is ready');
  await expect(page.getByRole('gridcell').last()).toBeInViewport({ ratio: 1 });
  expect(await isUpdated(page)).toBe(false);

  host.stop();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await isUpdated(page)).toBe(true);
  expect(await statesOnScreen(page)).toEqual(board);
  await expect(button(other, 'Update')).toBeVisible();
  expect(await isUpdated(other)).toBe(false);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('a half-downloaded update leaves the old version working', async ({ page, host }) => {
  const board = await makeProgress(page, host.url);
  await untilCached(page);
  publishUpdate(host);
  host.files.delete('icon-512.png');
  expect(await downloadUpdate(page)).toBe('redundant');

  host.stop();
  await expectProgress(page, board, host.url);
  await visitEveryScreen(page, host.url);
  expect(await isUpdated(page)).toBe(false);
  await expect(notice(page)).toBeHidden();
});
