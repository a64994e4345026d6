import { expect, test } from '../support/fixtures';
import { clearBoard } from '../support/mines';
import { trailDoor } from '../support/modes';
import { notice, openLevel } from './storage/progress';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const sentence = (page) => page.getByText(/^\s*Surefoot cannot run in this browser/);

const without = (feature) => (page) =>
  page.addInitScript((name) => {
    const { supports } = CSS;
    CSS.supports = (...query) => !query.join().includes(name) && supports(...query);
    delete window[name];
  }, feature);

for (const [browser, age] of Object.entries({
  'without color-mix': without('color-mix'),
  'without :has': without(':has'),
  'without compression': without('CompressionStream'),
  'that cannot parse the app': async (page) => {
    await without('color-mix')(page);
    await page.route('**/*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '?' }),
    );
  },
})) {
  test(`a browser ${browser} gets a sentence, and no board`, async ({ page }) => {
    await age(page);
    await page.goto('#/mines/level/1');
    await expect(sentence(page)).toBeInViewport({ ratio: 1 });
    await expect(sentence(page)).toContainText('Safari 16.4');
    await expect(page.getByRole('main')).toHaveCount(0);
  });
}

test('a supported browser never shows that sentence, even before the app has come', async ({
  page,
}) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('#/');
  await expect(sentence(page)).toHaveCount(1);
  await expect(sentence(page)).toBeHidden();
});

test('the start-up script fits its hash in a page with Windows line endings', async ({ page }) => {
  await page.route('**/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('\n', '\r\n') });
  });
  await page.goto('#/');
  await expect(trailDoor(page)).toBeVisible();
});

test('with every kind of storage refused, as by blocked cookies, it plays from memory', async ({
  page,
}) => {
  await page.addInitScript(() => {
    function refuse() {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    }
    window.BroadcastChannel = refuse;
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  await openLevel(page, 1);
  await clearBoard(page);
  await expect(notice(page)).toContainText('Storage is blocked');
  await openLevel(page, 2);
});
