import { asSafari, IPHONE, MAC } from '../../support/apple';
import { loggedKinds } from '../../support/database';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { button, clearBoard, loseGame, minefield } from '../../support/mines';
import { trailDoor } from '../../support/modes';
import { tapUnhurriedly } from '../../support/unhurried';
import { expectProgress, makeProgress, notice, openLevel, seedProgress } from './progress';

const OPTIONS = {
  ...PHONE,
  userAgent: IPHONE,
  permissions: ['clipboard-read', 'clipboard-write'],
  serviceWorkers: 'block',
  reducedMotion: 'reduce',
} as const;

test.use(OPTIONS);

/** Each browser context has storage of its own, as the installed app has. */
async function installApp(browser, baseURL) {
  const app = await (await browser.newContext({ ...OPTIONS, baseURL })).newPage();
  tapUnhurriedly(app);
  await asSafari(app, { installed: true });
  return app;
}

const setClipboard = (page, text) =>
  page.evaluate((content) => navigator.clipboard.writeText(content), text);

test(
  'progress goes from Safari to the installed app by the clipboard',
  { tag: '@long' },
  async ({ page, browser, baseURL }) => {
    await asSafari(page, { installed: false });
    const board = await makeProgress(page);
    await page.goto('#/settings');
    await page.getByRole('radio', { name: 'Dark' }).check();
    await expect(page.getByText('reaches the installed app only through a backup')).toBeVisible();
    await page.goto('#/');
    await button(page, 'Install Surefoot').tap();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await button(page, 'Copy my progress').tap();
    await expect(page.getByText('Your progress is copied.', { exact: true })).toBeVisible();
    await expectAccessible(page);
    const text = await page.evaluate(() => navigator.clipboard.readText());

    const app = await installApp(browser, baseURL);
    await app.goto('#/');
    await setClipboard(app, 'Milk, eggs');
    await button(app, 'Paste progress').tap();
    await expect(app.getByRole('alert')).toContainText('This is not Surefoot progress');
    await expectAccessible(app);
    await setClipboard(app, text);
    await button(app, 'Paste progress').tap();
    await expect(app.getByRole('dialog').getByRole('listitem')).toHaveText([
      'Mines: 1 finished game and 1 game in progress',
      '1 setting',
    ]);
    await button(app, 'Import').tap();
    await expect(app.getByText('Your progress has been added.')).toBeVisible();
    await expect(app.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expectProgress(app, board);

    await app.goto('#/');
    await expect(trailDoor(app)).toBeVisible();
    await expect(button(app, 'Paste progress')).toBeHidden();
    await expect(button(app, 'Install Surefoot')).toBeHidden();
    await app.goto('#/settings');
    await setClipboard(app, text);
    await button(app, 'Paste progress').tap();
    await expect(app.getByRole('dialog')).toContainText('nothing new to add');
    await app.context().close();
  },
);

test('where the clipboard is refused, the text is copied and pasted by hand', async ({
  page,
  browser,
  baseURL,
}) => {
  const app = await installApp(browser, baseURL);
  for (const each of [page, app]) {
    await each.addInitScript(() => delete Navigator.prototype.clipboard);
  }
  await seedProgress(page);
  await page.goto('#/settings');
  await button(page, 'Copy my progress').tap();
  const text = await page.getByLabel('Text to copy').inputValue();
  await expect(page.getByText('Your progress is copied.')).toBeHidden();

  await app.goto('#/');
  await button(app, 'Paste progress').tap();
  await app.getByLabel('Copied progress').fill(text);
  await button(app, 'Import').tap();
  await expect.poll(() => loggedKinds(app)).toEqual(['level/1']);
  await app.context().close();
});

test('a Safari tab is told once, after its first win, that it can lose its progress', async ({
  page,
}) => {
  await page.goto('#/mines/free/9x9/10');
  await loseGame(page);
  await expect(notice(page)).toBeHidden();
  await openLevel(page, 1);
  await clearBoard(page);
  await expect(notice(page)).toContainText('Safari erases progress after seven days away');
  await expect(minefield(page)).toBeInViewport();
  await button(notice(page), 'Install').tap();
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
  await button(page, 'Close').tap();
  await expect(notice(page)).toBeHidden();

  await page.reload();
  await openLevel(page, 2);
  await clearBoard(page);
  await expect(notice(page)).toBeHidden();
});

test('that notice fits the bar of every game, on a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openLevel(page, 1);
  await clearBoard(page);
  for (const [address, title] of [
    ['#/mines/level/2', 'Level 2'],
    ['#/tiles', 'Tiles'],
    ['#/blocks', 'Blocks'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('heading', { name: title, level: 1 })).toBeAttached();
    // The bar that waits for a board gives way to the board's own.
    await page.locator('[data-surface], [role=gridcell]').first().waitFor();
    const words = page.getByRole('main').getByText(/^Safari erases/);
    const room = await words.evaluate((text) => text.parentElement.offsetHeight);
    expect((await words.boundingBox()).height, title).toBeLessThanOrEqual(room);
  }
});

test('the installed app is not told so', async ({ page }) => {
  await asSafari(page, { installed: true });
  await makeProgress(page);
  await expect(notice(page)).toBeHidden();
});

test.describe('on a Mac', () => {
  test.use({ userAgent: MAC, hasTouch: false, isMobile: false });

  test('Safari is told too, with its own way to install', async ({ page }) => {
    await makeProgress(page);
    await button(notice(page), 'Install').click();
    await expect(page.getByText('Add to Dock')).toBeVisible();
  });
});
