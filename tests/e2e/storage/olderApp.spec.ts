// A copy of 1.0.0 can outlive an update: in a tab that stayed open, or on a host that went back.
import { chooseBackup, exportBackup } from '../../support/backup';
import { BACKSTAGE, dumpDatabase, loggedKinds } from '../../support/database';
import { lockDatabase } from '../../support/faults';
import { expect, test as base } from '../../support/fixtures';
import { boardAddress, button, clearBoard } from '../../support/mines';
import { withRelease } from '../../support/release';
import { builtFiles, staticHost } from '../../support/staticHost';
import { expectProgress, notice, openLevel, seedProgress } from './progress';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async host({}, use) {
    const host = await staticHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const journalOf = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(':finished:')));

function serve({ files }, version) {
  for (const [name, body] of version) files.set(name, body);
}

test(
  '1.0.0 refuses a newer database and backup, and leaves all that is stored alone',
  { tag: '@long' },
  async ({ page, context, browser, host }) => {
    const board = await seedProgress(page);
    const backup = await exportBackup(page);
    // This win reaches the journal, but not the database.
    await page.goto(boardAddress(['.*.*.', '.....', '.....'], [0, 2]));
    await page.getByRole('gridcell').first().waitFor();
    const unlock = await lockDatabase(page);
    await clearBoard(page);
    await page.close();
    await unlock();

    await withRelease(({ dist }) => serve(host, builtFiles(dist)));
    const old = await context.newPage();
    await old.goto(BACKSTAGE);
    const [database, journal] = [await dumpDatabase(old), await journalOf(old)];
    expect(journal).toHaveLength(1);
    await openLevel(old, 1);
    await expect(notice(old)).toContainText(
      'Your progress is from a newer version, so play is not being saved.',
    );
    await clearBoard(old);
    await old.goto('#/settings');
    await button(old, 'Erase everything').click();
    await button(old, 'Erase').click();
    await expect(old.getByRole('alert')).toContainText('newer version, so nothing was changed');
    expect(await dumpDatabase(old)).toEqual(database);
    expect(await journalOf(old)).toEqual(journal);
    await old.close();

    const elsewhere = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await chooseBackup(elsewhere, backup);
    await expect(elsewhere.getByRole('alert')).toContainText('from a newer version of Surefoot');
    expect(await loggedKinds(elsewhere)).toEqual([]);

    serve(host, builtFiles());
    const updated = await context.newPage();
    await expectProgress(updated, board);
    await expect.poll(() => loggedKinds(updated)).toEqual(['level/1', 'board']);
    const { stores } = await dumpDatabase(updated);
    expect([stores.replays.records.length, stores.setAside.records]).toEqual([1, []]);
  },
);
