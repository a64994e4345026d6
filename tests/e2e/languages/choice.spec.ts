import { nameIn, setLanguageOf } from '../../support/catalogues';
import { dumpDatabase } from '../../support/database';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { digSafely, statesOnScreen } from '../../support/mines';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const named = (page, role, english) => page.getByRole(role, { name: nameIn(page, english) });

async function choose(page, language) {
  await page.getByRole('combobox').selectOption(language);
  setLanguageOf(page, language);
  await expect(named(page, 'heading', 'Settings')).toBeVisible();
}

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [locale, language] of [
    ['es-MX', 'es'],
    ['pt-PT', 'pt-BR'],
    ['zh-CN', 'zh-Hans'],
    ['sv-SE', 'en'],
  ]) {
    test(`a device in ${locale} is in ${language} from its first paint, and loads no other`, async ({
      browser,
      baseURL,
    }) => {
      const context = await browser.newContext({ locale, baseURL, serviceWorkers: 'block' });
      const page = await context.newPage();
      setLanguageOf(page, language);
      const fetched = [];
      page.on('request', (request) =>
        fetched.push(...(request.url().match(/[\w-]+\.(first|later)/g) ?? [])),
      );
      await page.addInitScript(() => {
        new MutationObserver(() => {
          window.firstWords ??= document.querySelector('#app small')?.textContent;
        }).observe(document, { childList: true, subtree: true });
      });
      // The catalogue must not wait for the code.
      await page.route(/index-.*\.js/, async (route) => {
        await expect.poll(() => fetched).toEqual([`${language}.first`]);
        await route.continue();
      });
      await page.goto('#/');
      await named(page, 'link', 'Settings').click();
      await expect(named(page, 'combobox', 'Language')).toHaveValue('device');
      expect(await page.evaluate(() => window.firstWords)).toMatch(nameIn(page, 'Never guess.'));
      expect(fetched).toEqual([`${language}.first`, `${language}.later`]);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
    });
  }

  test('a language that does not load says so, and the page stays as it was', async ({ page }) => {
    await page.goto('#/settings');
    await page.route(/\/de\./, (route) => route.abort());
    await page.getByRole('combobox').selectOption('de');
    await expect(page.getByRole('alert')).toContainText('That language did not load.');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.getByRole('heading', { name: 'Einstellungen', exact: true })).toBeVisible();
  });

  test('a game in another tab follows the choice, and carries on', async ({ page, context }) => {
    await page.goto('#/mines/level/1');
    await digSafely(page, 2);
    const board = await statesOnScreen(page);
    const other = await context.newPage();
    await other.goto('#/settings');
    await choose(other, 'ko');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    await choose(other, 'en');
    await expect(page.getByRole('grid', { name: 'Minefield', includeHidden: true })).toBeAttached();
    expect(await statesOnScreen(page)).toEqual(board);
  });

  test('what is stored and shared is the same in any language', async ({ browser, baseURL }) => {
    async function play(locale) {
      const context = await browser.newContext({ locale, baseURL, serviceWorkers: 'block' });
      const page = await context.newPage();
      setLanguageOf(page, locale);
      await page.goto('#/mines/daily/2025-09-24');
      await page.getByRole('gridcell').first().click({ button: 'right' });
      await named(page, 'button', 'More').click();
      await named(page, 'button', 'Share board').click();
      const link = await page.getByRole('textbox').inputValue();
      const saves = async () => (await dumpDatabase(page)).stores.saves.records;
      await expect.poll(saves).toHaveLength(1);
      const [[key, { data }]] = await saves();
      const moves = data.record.moves.map(({ action, cell }) => [action, cell]);
      // A game's id is random, and its time is the machine's.
      const settings = Object.entries(await page.evaluate(() => ({ ...localStorage })))
        .map(([name, value]) => [name, value.replace(/"id":"\w+"|"elapsed":[\d.]+/g, '')])
        .sort();
      return { link, key, settings, record: { ...data.record, moves } };
    }
    expect(await play('ar')).toEqual(await play('en'));
  });
});

test('offline, Settings changes the language, which a reload keeps, and no game is lost', async ({
  page,
  openOffline,
}) => {
  const origin = await openOffline('#/mines/level/1');
  await digSafely(page, 2);
  const board = await statesOnScreen(page);
  await page.goto(`${origin}#/settings`);
  await expect(page.getByText('model-translated')).toBeVisible();
  await page.getByRole('combobox').focus();
  for (const language of ['ar', 'ja', 'de']) {
    await choose(page, language);
    await expect(page.getByRole('combobox')).toBeFocused();
    await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
  }
  await expectAccessible(page);
  await page.reload();
  await expect(page).toHaveTitle('Einstellungen · Surefoot');
  await page.goBack();
  await expect(named(page, 'grid', 'Minefield')).toBeVisible();

  await page.goForward();
  await choose(page, 'en');
  await page.goBack();
  expect(await statesOnScreen(page)).toEqual(board);
});
