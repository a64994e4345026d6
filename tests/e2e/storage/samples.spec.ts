// Whatever a release has stored must open in every later one. `npm run samples` adds a release.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { sightsOf } from '../../samples/sights';
import { importBackup } from '../../support/backup';
import { BACKSTAGE, dumpDatabase, restoreDatabase } from '../../support/database';
import { expect, test } from '../../support/fixtures';
import { button, statesOnScreen } from '../../support/mines';
import { puzzleLabels } from '../../support/puzzles';

const SAMPLES = new URL('../../samples/', import.meta.url);

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce', timezoneId: 'UTC' });

for (const release of readdirSync(SAMPLES).filter((name) => /^\d/.test(name))) {
  const pathOf = (name) => fileURLToPath(new URL(`${release}/${name}`, SAMPLES));
  const read = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));
  const { madeAt, sights, sharedBoard, sharedPuzzle, race } = read('expected.json');

  async function expectWhole(page) {
    await page.clock.setFixedTime(madeAt);
    await page.goto('about:blank');
    expect(await sightsOf(page, race)).toMatchObject(sights);
    expect((await dumpDatabase(page)).stores.setAside.records).toEqual([]);
  }

  test(`the database and settings of ${release} open whole`, async ({ page }) => {
    await page.goto(BACKSTAGE);
    await restoreDatabase(page, read('database.json'));
    await page.evaluate((items) => void Object.assign(localStorage, items), read('settings.json'));
    await expectWhole(page);
  });

  test(`the backup of ${release} opens whole`, async ({ page }) => {
    await importBackup(page, pathOf('backup.json'));
    await expectWhole(page);
  });

  test(`the share code of ${release} opens its board`, async ({ page }) => {
    await page.goto(`#/mines/board/${readFileSync(pathOf('share-code.txt'), 'utf8').trim()}`);
    expect(await statesOnScreen(page)).toEqual(sharedBoard.opening);
    await button(page, 'Share board').click();
    await page.getByRole('radio', { name: 'Text grid' }).check();
    await expect(page.getByLabel('Exported board')).toHaveValue(sharedBoard.grid);
  });

  if (sharedPuzzle) {
    test(`the puzzle link of ${release} opens its puzzle`, async ({ page }) => {
      await page.goto(sharedPuzzle.address);
      expect(await puzzleLabels(page)).toEqual(sharedPuzzle.opening);
    });
  }
}
