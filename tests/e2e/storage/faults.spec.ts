import { readFileSync } from 'node:fs';
import { downloadBy } from '../../support/backup';
import * as database from '../../support/database';
import { lockDatabase, refuse } from '../../support/faults';
import { expect, expectAccessible, test } from '../../support/fixtures';
import * as mines from '../../support/mines';
import { expectProgress, seedProgress, notice, openLevel } from './progress';

const { button, heading, statesOnScreen } = mines;

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

/** Makes the app ask for the next version of its database, while another tab clings to this one. */
async function holdUpUpgrade(page) {
  const holder = await page.context().newPage();
  await holder.goto(database.BACKSTAGE);
  await holder.evaluate(
    () =>
      new Promise((resolve) => ((window.held = indexedDB.open('surefoot')).onsuccess = resolve)),
  );
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      return open.call(this, name, version && version + 1);
    };
  });
  return () => holder.close();
}

/** It takes three digs, so there is a save before there is a result. */
const SMALL_BOARD = mines.boardAddress(['.*.*.', '.....', '.....'], [0, 2]);

const FAULTS = {
  'Storage is blocked': (page) => refuse(page, 'IDBFactory', 'open', 'SecurityError'),
  'Storage is full': (page) => refuse(page, 'IDBObjectStore', 'put', 'QuotaExceededError'),
  'Storage is not answering': lockDatabase,
  'Another Surefoot tab needs closing': holdUpUpgrade,
};

for (const [cause, begin] of Object.entries(FAULTS)) {
  // These two show only once the app has stopped waiting.
  const tag = [lockDatabase, holdUpUpgrade].includes(begin) ? '@long' : [];
  test(
    `under "${cause}", play goes on, and is written when storage is back`,
    { tag },
    async ({ page }) => {
      const board = await seedProgress(page);
      await page.goto('about:blank');
      const mend = await begin(page);
      await page.goto(SMALL_BOARD);
      await mines.digSafely(page, 1);
      await expect(notice(page)).toContainText(cause);
      await mines.clearBoard(page);
      await expect(notice(page)).toHaveCount(1);
      await expectAccessible(page);

      const backup = JSON.parse(
        readFileSync(await downloadBy(page, button(page, 'Export')), 'utf8'),
      );
      expect(backup.games.mines.finished.map(({ result }) => result.kind)).toContain('board');

      await mend();
      await expect(notice(page)).toBeHidden();
      expect(await database.loggedKinds(page)).toEqual(['level/1', 'board']);
      await expectProgress(page, board);
    },
  );
}

// Chromium remembers for a while how much room there is, so its quota has to be set before any write.
test("the browser's own quota is told as full, and play is written once it is raised", async ({
  page,
  baseURL,
}) => {
  const { origin } = new URL(baseURL);
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await openLevel(page, 1);
  await mines.clearBoard(page);
  await expect(notice(page)).toContainText('Storage is full');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(notice(page)).toBeHidden();
  expect(await database.loggedKinds(page)).toEqual(['level/1']);
});

test('a setting that storage refuses holds, is exported, and is written later', async ({
  page,
}) => {
  const mend = await refuse(page, 'Storage', 'setItem', 'QuotaExceededError');
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  const backup = JSON.parse(readFileSync(await downloadBy(page, button(page, 'Export')), 'utf8'));
  expect(backup.preferences).toEqual({ theme: 'dark' });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await mend();
  await page.waitForFunction(() => localStorage.length > 0);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
});

test('with no storage of any kind, levels are still cleared and unlocked', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'caches']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Refused by the test', 'SecurityError');
        },
      });
    }
  });
  await openLevel(page, 1);
  await expect(notice(page)).toBeVisible();
  await button(page, 'Dismiss').click();
  await mines.clearBoard(page);
  await button(page, 'Next').click();
  await expect(heading(page, 'Level 2')).toBeVisible();
  await mines.clearBoard(page);
  await expect(notice(page)).toBeHidden();
});

test('a connection that is closed under the app is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...inputs) {
      window.connections.add(this);
      return transaction.apply(this, inputs);
    };
  });
  await seedProgress(page);
  await page.evaluate(() => window.connections.forEach((connection) => connection.close()));
  await mines.digSafely(page, 1);
  await expect.poll(() => database.savedMoveCounts(page)).toEqual([3]);
  await expect(notice(page)).toBeHidden();
  await expectProgress(page, await statesOnScreen(page));
});

test('damaged records are set aside and kept, and the rest loads', async ({ page }) => {
  const board = await seedProgress(page);
  await page.goto(database.BACKSTAGE);
  const save = { version: 1, data: { id: 'torn', record: 7 }, savedAt: 1, stamp: 'torn' };
  await database.putRecord(page, 'saves', ['mines', '/mines/level/1'], save);
  await database.putRecord(page, 'results', ['mines', 'torn'], 'not a result');
  await database.putRecord(page, 'summaries', 'mines', { version: 1, summary: null });

  await expectProgress(page, board);
  expect((await openLevel(page, 1)).flat()).toContain('hidden');
  const setAside = async () =>
    (await database.dumpDatabase(page)).stores.setAside.records.map(([, { record }]) => record);
  await expect.poll(setAside).toEqual(['not a result', save]);
  await page.goto('#/settings');
  await expect(page.getByText('could not be used: 2 records')).toBeVisible();
});

test('a save at an unknown address does not hide the game to continue', async ({ page }) => {
  await seedProgress(page);
  const [[, save]] = (await database.dumpDatabase(page)).stores.saves.records;
  await database.putRecord(page, 'saves', ['mines', '/mines/hex'], { ...save, savedAt: 9e12 });
  await page.goto('about:blank');
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Continue Level 2/ })).toBeVisible();
});

test('the app lets a newer version upgrade, leaves its database alone and asks for an update', async ({
  page,
  context,
}) => {
  await seedProgress(page);
  const newer = await context.newPage();
  await newer.goto(database.BACKSTAGE);
  await newer.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('surefoot', 99).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  const before = await database.dumpDatabase(newer);

  await mines.digSafely(page, 1);
  await expect(notice(page)).toContainText('from a newer version');
  await page.goto('about:blank');
  await openLevel(page, 1);
  await expect(button(notice(page), 'Update')).toBeVisible();
  await mines.clearBoard(page);
  expect(await database.dumpDatabase(newer)).toEqual(before);
});

test('a worker that cannot start gets a message and a retry', async ({ page, context }) => {
  const board = await seedProgress(page);
  await context.route('**/worker-*.js', (route) => route.abort());
  await page.goto('about:blank');
  await openLevel(page, 2);
  await button(page, 'Hint').click();
  await expect(page.getByRole('alert')).toContainText('No hint was used.');
  await page.goto('#/mines/daily');
  await expect(heading(page, 'Something went wrong')).toBeVisible();

  await context.unrouteAll();
  await button(page, 'Retry').click();
  expect(await statesOnScreen(page)).toHaveLength(16);
  await expectProgress(page, board);
});

test('a worker that has died while idle is replaced without a word', async ({ page }) => {
  await openLevel(page, 1);
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => setTimeout(close))]);
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/This \d/);
});

test('so is one that died before its first task, in a resumed game', async ({ page }) => {
  await seedProgress(page);
  await page.goto('about:blank');
  const [worker] = await Promise.all([page.waitForEvent('worker'), openLevel(page, 2)]);
  await worker.evaluate(async () => {
    while (!onmessage) await new Promise((resolve) => setTimeout(resolve, 10));
  });
  await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => setTimeout(close))]);
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/This \d/);
});

test('a worker that falls silent at its task gets a message and a retry', async ({ page }) => {
  await page.clock.install();
  await openLevel(page, 1);
  // The worker takes each task, and never finishes it.
  await page.workers()[0].evaluate(() => {
    onmessage = ({ data }) => postMessage({ id: data.id, type: 'begun' });
  });
  await button(page, 'Hint').click();
  await expect(async () => {
    await page.clock.fastForward(31_000);
    await expect(page.getByRole('alert')).toContainText('No hint was used.', { timeout: 500 });
  }).toPass();
  await button(page, 'Retry').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/This \d/);
});

for (const [part, address, landmark] of [
  ['more-*.js', '#/settings', 'Settings'],
  ['more-*.js', '#/mines/learn', 'Learn'],
  ['TilesScreen-*.css', '#/tiles', 'Tiles'],
]) {
  test(`if ${part} does not load for ${landmark}, there is a message and a retry`, async ({
    page,
  }) => {
    const board = await seedProgress(page);
    await page.route(`**/${part}`, (route) => route.abort());
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText('did not load');
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), button(page, 'Retry').click()]);
    await expect(heading(page, landmark)).toBeVisible();
    await expectProgress(page, board);
  });
}

test('a component that throws gets a message and a retry', async ({ page }) => {
  const board = await seedProgress(page);
  const mend = await refuse(page, 'Intl.DateTimeFormat', 'format', 'Error');
  await page.goto('about:blank');
  await page.goto('#/');
  await expect(page.getByRole('alert')).toContainText('Your progress is kept.');
  await mend();
  await button(page, 'Retry').click();
  await expect(heading(page, 'The Daily')).toBeVisible();
  await expectProgress(page, board);
});
