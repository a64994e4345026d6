import { exportBackup } from '../../support/backup';
import { expect, expectAccessible, test } from '../../support/fixtures';
import { button, digSafely, figure, minefield, statesOnScreen } from '../../support/mines';
import { SCREEN_SIZES, setTextSize } from '../../support/screen';
import { clearedLevels, seedResults } from '../../support/seededProgress';
import { readFileSync } from 'node:fs';

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 844 } });

const radio = (page, name) => page.getByRole('radio', { name });

async function playFitted(page) {
  await page.goto('#/mines/free');
  await radio(page, 'Fit my screen').check();
  await button(page, 'Play').click();
  await statesOnScreen(page);
}

async function expectFilled(page) {
  const { cell, cover } = await minefield(page).evaluate((grid) => {
    const areaOf = (element) =>
      element.getBoundingClientRect().width * element.getBoundingClientRect().height;
    let stage = grid;
    while (getComputedStyle(stage).containerType !== 'size') stage = stage.parentElement;
    const cells = grid.querySelectorAll('[role=gridcell]');
    return {
      cell: cells[0].getBoundingClientRect().width,
      cover: (cells.length * areaOf(cells[0])) / areaOf(stage),
    };
  });
  const where = JSON.stringify(page.viewportSize());
  expect(cell, where).toBeGreaterThanOrEqual(38);
  expect(cell, where).toBeLessThanOrEqual(44);
  expect(cover, where).toBeGreaterThan(0.85);
}

test('cells of about 40 px fill a phone, a tablet and a desktop', async ({ page }) => {
  for (const [width, height] of SCREEN_SIZES) {
    await page.setViewportSize({ width, height });
    await playFitted(page);
    await expectFilled(page);
    // Each is another device.
    await page.evaluate(() => localStorage.clear());
  }
});

test('the fit allows for a notch and for large text', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 59, bottom: 34 } });
  await setTextSize(page, 22);
  await playFitted(page);
  await expectFilled(page);
});

test('it has three densities, and its game is found again in a room that differs a little', async ({
  page,
}) => {
  const counts = [];
  for (const density of ['Few', 'Some', 'Many']) {
    await page.goto('#/mines/free');
    await radio(page, 'Fit my screen').check();
    await radio(page, density).check();
    await button(page, 'Play').click();
    counts.push(Number(await figure(page, 'Mines left').textContent()));
  }
  const cells = (await statesOnScreen(page)).flat().length;
  expect(counts).toEqual([0.125, 0.16, 0.2].map((share) => Math.round(cells * share)));

  await digSafely(page, 1);
  const address = page.url();
  for (const viewport of [
    { width: 390, height: 790 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(viewport);
    await page.goto('#/mines/free');
    await expect(page).toHaveTitle('Free play · Surefoot');
    await button(page, 'Continue').click();
    await expect(page).toHaveURL(address);
  }
});

test('a choice that was stored before there were densities still opens', async ({ page }) => {
  const choice = {
    size: 'Expert',
    custom: { width: 7, height: 8, mineCount: 9 },
    rules: 'free',
    grade: 'chain',
  };
  await page.addInitScript(
    (text) => localStorage.setItem('surefoot:mines.freePlay', text),
    JSON.stringify(choice),
  );
  await page.goto('#/mines/free');
  await expect(radio(page, 'Expert')).toBeChecked();
  await expect(radio(page, 'Chains')).toBeChecked();
  await expect(page.getByRole('group', { name: 'Place' })).toBeHidden();
});

test('a finished place can be chosen for free and classic games, and a backup has it', async ({
  page,
}) => {
  await seedResults(page, clearedLevels(14));
  await page.goto('#/mines/free');
  await expect(page.getByRole('group', { name: 'Place' }).locator('label')).toHaveText([
    'Meadow',
    'Marsh',
  ]);
  await radio(page, 'Marsh').check();
  await expectAccessible(page);
  const place = () =>
    minefield(page).evaluate((grid) => grid.closest('[data-terrain]').dataset.terrain);
  for (const [address, terrain] of [
    ['free/9x9/10', 'marsh'],
    ['classic/9x9/10', 'marsh'],
    ['level/1', 'meadow'],
  ]) {
    await page.goto(`#/mines/${address}`);
    await expect.poll(place).toBe(terrain);
  }
  const { preferences } = JSON.parse(readFileSync(await exportBackup(page), 'utf8'));
  expect(preferences['mines.freePlace']).toBe('marsh');
});
