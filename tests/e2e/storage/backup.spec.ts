import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { chooseBackup, downloadBy, exportBackup, importBackup } from '../../support/backup';
import { dumpDatabase, loggedKinds } from '../../support/database';
import { expect, expectAccessible, test } from '../../support/fixtures';
import { button, clearBoard, heading } from '../../support/mines';
import { result, seedResults } from '../../support/seededProgress';
import { expectProgress, makeProgress, openLevel, seedProgress } from './progress';

const OPTIONS = { serviceWorkers: 'block', reducedMotion: 'reduce' } as const;

test.use(OPTIONS);

test('a backup that adds only the coach’s notes says so, and counts none as a setting', async ({
  page,
}) => {
  await page.goto('#/settings');
  const backup = JSON.parse(readFileSync(await exportBackup(page), 'utf8'));
  const file = Buffer.from(
    JSON.stringify({ ...backup, preferences: { 'note.mines.guided': true } }),
  );
  await chooseBackup(page, file);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'The coach’s notes on what you have learnt',
  ]);
  await button(page, 'Cancel').click();
  await importBackup(page, file);
  await openLevel(page, 1);
  await expect(button(page, 'Go on')).toBeHidden();
});

test('a re-saved backup shows what it adds, merges by union, and adds nothing twice', async ({
  page,
  browser,
  baseURL,
}) => {
  const board = await makeProgress(page);
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  const path = await exportBackup(page);
  const pretty = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')), null, 2);
  const resaved = Buffer.from(`\ufeff${pretty.replaceAll('\n', '\r\n')}`, 'utf16le');

  const other = await (await browser.newContext({ ...OPTIONS, baseURL })).newPage();
  await seedResults(other, [result('free/9x9/10')]);
  await chooseBackup(other, resaved);
  await expect(other.getByRole('dialog').getByRole('listitem')).toHaveText([
    'Mines: 1 finished game and 1 game in progress',
    '1 setting',
  ]);
  await expectAccessible(other);
  await button(other, 'Cancel').click();
  expect(await loggedKinds(other)).toEqual(['free/9x9/10']);

  await importBackup(other, resaved);
  await expect(other.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(await loggedKinds(other)).toEqual(['free/9x9/10', 'level/1']);
  await chooseBackup(other, path);
  await expect(other.getByRole('dialog')).toContainText('nothing new to add');
  await expectProgress(other, board);
  await other.context().close();
});

test('a bad backup is refused with its cause, and changes nothing', async ({ page }, info) => {
  await seedProgress(page);
  const text = readFileSync(await exportBackup(page), 'utf8');
  const before = await dumpDatabase(page);
  const huge = info.outputPath('huge.json');
  writeFileSync(huge, text);
  truncateSync(huge, 501e6);

  for (const [file, cause] of [
    [Buffer.from('{"name":"<b>another app</b>"}'), 'not a Surefoot backup'],
    [Buffer.from(text.slice(0, -40)), 'cut off'],
    [Buffer.from('['.repeat(100_000)), 'nested too deeply'],
    [Buffer.from(text.replace('"version":1', '"version":2')), 'from a newer version'],
    [Buffer.from(text.replace('"cleared"', '"mislaid"')), 'finished game 1 of "mines"'],
    [huge, 'up to 500 MB'],
  ]) {
    await chooseBackup(page, file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await dumpDatabase(page)).toEqual(before);
});

test('Erase everything asks first, and offers the export that undoes it', async ({ page }) => {
  const board = await seedProgress(page);
  await page.goto('#/settings');
  await button(page, 'Erase everything').click();
  await button(page, 'Cancel').click();
  expect(await loggedKinds(page)).toEqual(['level/1']);

  await button(page, 'Erase everything').click();
  const path = await downloadBy(page, button(page, 'Export first'));
  await page.getByRole('switch', { name: 'Yes, I am sure' }).check();
  await button(page, 'Erase').click();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Play Level 1/ })).toBeVisible();
  await page.goto('#/mines/levels');
  await expect(page.getByRole('link', { name: 'Level 2, locked' })).toBeVisible();

  await importBackup(page, path);
  await expectProgress(page, board);
});

test('persistent storage is asked for after the first win, and the answer is shown', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let isGranted = false;
    navigator.storage.persist = async () => (isGranted = true);
    navigator.storage.persisted = async () => isGranted;
  });
  await page.goto('#/settings');
  await expect(page.getByText('Persistent storage: not granted')).toBeVisible();
  await openLevel(page, 1);
  await clearBoard(page);
  await page.goto('#/settings');
  await expect(page.getByText('Persistent storage: granted')).toBeVisible();
});

test('a game that came without its moves says so, and gets them from a backup', async ({
  page,
}) => {
  const path = 'tests/samples/1.0.0/backup.json';
  const backup = JSON.parse(readFileSync(path, 'utf8'));
  const [game] = backup.games.mines.finished;
  delete game.replay;
  await importBackup(page, Buffer.from(JSON.stringify(backup)));
  await page.goto(`#/mines/review/${game.result.id}`);
  await expect(heading(page, 'No moves to show')).toBeVisible();

  await chooseBackup(page, path);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'Mines: the moves of 1 game',
  ]);
  await button(page.getByRole('dialog'), 'Import').click();
  await expect(page.getByText('The backup has been imported.')).toBeVisible();
  await page.goto(`#/mines/review/${game.result.id}`);
  await expect(heading(page, 'Review')).toBeVisible();
});
