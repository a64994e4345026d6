import AxeBuilder from '@axe-core/playwright';
import { chromium, test as base, expect } from '@playwright/test';
import { launchOptions } from './chromium.js';
import { seedRandom } from './seededRandom';
import { serveApp } from './serve';
import { tapUnhurriedly } from './unhurried';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Resolves once the service worker has cached the app and controls the page. */
export const untilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** Sends the app to the background, or brings it back. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const SEED = Number(process.env.SEED ?? 1);

/** What the running test has opened, and what Lingui has said there of messages that it lacks. */
const contexts = [];
const missingMessages = [];

async function adopt(context) {
  contexts.push(context);
  context.on('console', (message) => {
    if (message.text().startsWith('Uncompiled message')) missingMessages.push(message.text());
  });
  // Each context is another device, with other boards.
  await seedRandom(context, SEED * 100 + contexts.length);
  return context;
}

/** Starts a browser on a profile that lasts for the whole test, and gives its page. */
export async function launchProfile(info, options = {}, name = 'profile') {
  const context = await chromium.launchPersistentContext(info.outputPath(name), {
    ...launchOptions(),
    reducedMotion: 'reduce',
    ...options,
  });
  await adopt(context);
  tapUnhurriedly(context.pages()[0]);
  return context.pages()[0];
}

export async function expectAccessible(page) {
  // A colour caught halfway through a fade is not the colour that the player reads.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((animation) => animation.effect.getComputedTiming().endTime !== Infinity)
        .map((animation) => animation.finished),
    ),
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const server = await serveApp();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  /** Seeds and watches every context that a test opens, and closes those that it leaves open. */
  everyContext: [
    async ({ browser }, use) => {
      const { newContext } = browser;
      browser.newContext = async (options) => adopt(await newContext.call(browser, options));
      await use();
      browser.newContext = newContext;
      await Promise.all(contexts.splice(0).map((context) => context.close()));
      expect(missingMessages.splice(0), 'Run `npm run messages`.').toEqual([]);
    },
    { auto: true },
  ],

  page({ page }, use) {
    tapUnhurriedly(page);
    return use(page);
  },

  baseURL: ({ server }, use) => use(server.url),

  /**
   * `await openOffline('#/tiles')` visits the app once, stops its server, then opens that address.
   * It returns the origin, for later calls to `page.goto`.
   */
  openOffline: async ({ page }, use) => {
    const server = await serveApp();
    await use(async (hash = '#/') => {
      await page.goto(server.url);
      await untilCached(page);
      await server.stop();
      await page.goto('about:blank');
      await page.goto(server.url + hash);
      return server.url;
    });
    await server.stop();
  },
});
