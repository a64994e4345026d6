import { expect, launchProfile, untilCached } from '../../support/fixtures';
import { minefield } from '../../support/mines';
import { trailDoor } from '../../support/modes';
import { freezeTime } from '../mines/yard';
import { expectProgress, makeProgress, notice } from '../storage/progress';
import { BASE, cachedCount, emptyCaches, test, visitEveryScreen } from './hosts';

test.use({ reducedMotion: 'reduce' });

test('under a sub-path of a plain host, every screen works offline from the first visit', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await untilCached(page);
  host.stop();
  await visitEveryScreen(page, host.url);
  await expectProgress(page, await makeProgress(page, host.url), host.url);
  expect(host.requests.filter((path) => !path.startsWith(BASE))).toEqual([]);
});

/** Keeps a level's board from being dealt, until the function that it gives is called. */
async function holdBoard(page) {
  await page.addInitScript(() => {
    const released = new Promise((resolve) => (window.release = resolve));
    window.Worker = class extends Worker {
      postMessage(message) {
        released.then(() => super.postMessage(message));
      }
    };
  });
  return () => page.evaluate(() => window.release());
}

test('a first visit draws its board before it caches the rest', async ({ page, host }) => {
  const release = await holdBoard(page);
  await page.clock.install();
  await freezeTime(page);
  await page.goto(`${host.url}#/mines/level/1`);
  await expect.poll(() => host.requests.join()).toContain('worker');
  await page.clock.runFor(1000);
  const registrations = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  expect(await registrations()).toBe(0);

  await release();
  await expect(minefield(page)).toBeVisible();
  // Too short a time for the wait to have reached its limit.
  await page.clock.runFor(1000);
  await expect.poll(registrations).toBe(1);
});

test('a first visit is cached even if its screen never loads', async ({ page, host }) => {
  await holdBoard(page);
  await page.goto(`${host.url}#/mines/level/1`);
  await untilCached(page);
  await expect(page.getByText('Laying the mines…')).toBeVisible();
});

test('the page’s script opens with the hint to compile it in the background', async ({ host }) => {
  const [, script] = String(host.files.get('index.html')).match(/src="\.\/(assets\/.+?\.js)"/);
  const hint = '//# allFunctionsCalledOnLoad\n';
  expect(String(host.files.get(script)).slice(0, hint.length)).toBe(hint);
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

test(
  'no request leaves the app’s origin, and the policy would stop one',
  { tag: '@long' },
  async ({ page, context, baseURL, host: elsewhere }) => {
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
  },
);

const INDEX = `${BASE}index.html`;

for (const [name, from, reply, first] of [
  ['redirects the folder to index.html', BASE, [302, { Location: INDEX }], ''],
  ['redirects index.html to the folder', INDEX, [308, { Location: BASE }], ''],
  ['has no directory index', BASE, [403], 'index.html'],
]) {
  test(
    `on a host that ${name}, both addresses work, online and off`,
    { tag: '@long' },
    async ({ page, host }) => {
      host.replies.set(from, reply);
      await page.goto(host.url + first);
      await untilCached(page);
      for (const isOnline of [true, false]) {
        if (!isOnline) host.stop();
        for (const address of ['', 'index.html', '?from=chat', 'index.html?from=chat']) {
          await page.goto('about:blank');
          await page.goto(host.url + address);
          await expect(trailDoor(page)).toBeVisible();
        }
      }
    },
  );
}

test(
  'a cache that another app has emptied is refilled by the next visit',
  { tag: '@long' },
  async ({ page, host }) => {
    await page.goto(host.url);
    await untilCached(page);
    const whole = await cachedCount(page);
    await page.goto(`${host.url}../other.html`);
    await emptyCaches(page);
    expect(await cachedCount(page)).toBe(0);

    await page.goto(host.url);
    await expect.poll(() => cachedCount(page)).toBe(whole);
    host.stop();
    await page.goto('about:blank');
    await visitEveryScreen(page, host.url);
  },
);

test(
  'an emptied cache is refilled when the open app comes to the front',
  { tag: '@long' },
  async ({ page, host }) => {
    await page.goto(host.url);
    await untilCached(page);
    const whole = await cachedCount(page);
    await emptyCaches(page);
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await expect.poll(() => cachedCount(page)).toBe(whole);
  },
);

test(
  'under another app’s worker, a first visit offers no update, and is cached',
  { tag: '@long' },
  async ({ page, host }) => {
    const worker = `onactivate = () => clients.claim();
    onfetch = (event) => event.respondWith(fetch(event.request));`;
    host.replies.set('/root.js', [200, { 'Content-Type': 'text/javascript' }, worker]);
    await page.goto(`${host.url}../other.html`);
    await page.evaluate(() => navigator.serviceWorker.register('/root.js').then(() => {}));
    await untilCached(page);

    await page.goto(host.url);
    await page.waitForFunction((own) => {
      const { controller } = navigator.serviceWorker;
      return controller.scriptURL === own && controller.state === 'activated';
    }, `${host.url}sw.js`);
    host.stop();
    await visitEveryScreen(page, host.url);
    await expect(notice(page)).toBeHidden();
  },
);
