import { asSafari, IPHONE, shareSheet } from '../../support/apple';
import { importBackup } from '../../support/backup';
import { refuse } from '../../support/faults';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { button, digSafely } from '../../support/mines';
import { seedProgress, notice, openLevel } from './progress';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

const BACKUP = {
  name: expect.stringMatching(/^surefoot-backup-[\d-]+\.txt$/),
  type: 'text/plain',
  text: expect.stringContaining('"format":"surefoot-backup"'),
};

function downloadsOf(page) {
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  return names;
}

async function saveMbf(page) {
  await page.goto('#/mines/import');
  await page.getByLabel('Board to import').fill('..*.*\n*....\n.....\n...**');
  await page.getByRole('radio', { name: 'MBF' }).check();
  await button(page, 'Save file').tap();
}

test('a backup goes to the share sheet as text, which can be imported', async ({ page }) => {
  const shared = await shareSheet(page);
  await seedProgress(page);
  await page.goto('#/settings');
  await button(page, 'Share').tap();
  await expect(page.getByText(/^Shared surefoot-backup-.*\.txt\.$/)).toBeVisible();
  expect(await shared()).toEqual([BACKUP]);
  const [{ text }] = await shared();
  expect(text).toContain('"kind":"level/1"');
  await importBackup(page, Buffer.from(text.replace('"preferences":{', '$&"sound":false')));
});

test('a cancelled share claims no file, and a refused one is downloaded', async ({ page }) => {
  await shareSheet(page, ['AbortError', 'NotAllowedError']);
  const downloads = downloadsOf(page);
  await page.goto('#/settings');
  await button(page, 'Share').tap();
  await expect(page.getByText('No backup was saved.')).toBeVisible();
  await expect(page.getByText(/surefoot-backup/)).toBeHidden();
  await button(page, 'Share').tap();
  await expect(page.getByText(/^Downloaded surefoot-backup-.*\.json\.$/)).toBeVisible();
  await expect.poll(() => downloads).toHaveLength(1);
});

test('an MBF is downloaded with a type of its own', async ({ page }) => {
  await page.addInitScript(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (file) => ((window.type = file.type), createObjectURL(file));
  });
  const downloads = downloadsOf(page);
  await saveMbf(page);
  await expect.poll(() => downloads).toEqual(['surefoot-5x4-5.mbf']);
  expect(await page.evaluate(() => window.type)).toBe('application/x-mbf');
});

test.describe('in the installed app on an iPhone', () => {
  test.use({ userAgent: IPHONE });
  test.beforeEach(({ page }) => asSafari(page, { installed: true }));

  test('every file leaves by the share sheet', async ({ page }) => {
    const shared = await shareSheet(page);
    const downloads = downloadsOf(page);
    await refuse(page, 'IDBObjectStore', 'put', 'QuotaExceededError');
    await page.goto('#/settings');
    await button(page.getByRole('main'), 'Export').tap();
    await expect(page.getByText(/^Shared /)).toBeVisible();
    await expect(button(page, 'Share')).toBeHidden();
    await button(page, 'Erase everything').tap();
    await button(page, 'Export first').tap();
    await expect(page.getByRole('dialog').getByText(/^Shared /)).toBeVisible();
    await openLevel(page, 1);
    await digSafely(page, 1);
    await button(notice(page), 'Export').tap();
    await expect.poll(shared).toEqual([BACKUP, BACKUP, BACKUP]);
    await saveMbf(page);
    await expect
      .poll(async () => (await shared())[3])
      .toMatchObject({ name: 'surefoot-5x4-5.mbf', type: 'application/x-mbf' });
    expect(downloads).toEqual([]);
  });

  test('a backup that has outlived its tap asks for another', async ({ page }) => {
    const shared = await shareSheet(page, Array(3).fill('NotAllowedError'));
    const downloads = downloadsOf(page);
    const ready = page.getByRole('dialog', { name: 'Your file is ready' });
    await page.goto('#/settings');
    await button(page, 'Export').tap();
    await button(ready, 'Save or send').tap();
    await expect(ready.getByRole('alert')).toContainText('has not been saved');
    await expectAccessible(page);
    await button(ready, 'Close').tap();
    await expect(page.getByText('No backup was saved.')).toBeVisible();

    await button(page, 'Export').tap();
    await button(ready, 'Save or send').tap();
    await expect(page.getByText(/^Shared /)).toBeVisible();
    await expect(ready).toBeHidden();
    expect([await shared(), downloads]).toEqual([[BACKUP], []]);
  });
});
