import { readFileSync } from 'node:fs';
import { levelBoard } from '../../../src/mines/modes/seededBoards';
import { LEVELS } from '../../../src/mines/modes/levels';
import { cellName } from '../../../src/mines/rules/field';
import { BACKSTAGE, restoreDatabase } from '../../support/database';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import {
  boardAddress,
  button,
  cellNamed,
  clearBoard,
  deduce,
  digSafely,
  figure,
  findMine,
  goOn,
  heading,
  loseGame,
  press,
  statesOnScreen,
} from '../../support/mines';
import { expectState, link, region, switchOn } from '../../support/modes';
import { notProven } from '../../support/puzzles';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const LEVEL_1 = levelBoard(LEVELS[0]);
const MINES = LEVEL_1.mines.map((mine) => cellName(LEVEL_1, mine));

const result = (page) => region(page, 'Cleared');
const seal = (scope) => scope.getByText('Proven', { exact: true });
const level1 = (page) => page.getByRole('link', { name: /^Level 1,/ });

/** A cell of level 1 that is safe, though nothing in sight says so. */
const luckyCell = async (page) =>
  (await deduce(page)).unknown.find((name) => !MINES.includes(name));

test('luck or a hint misses the seal, and reasoning alone earns it, offline', async ({
  page,
  openOffline,
}) => {
  const origin = await openOffline('#/mines/level/1');
  await digSafely(page, 1);
  await press(page, await luckyCell(page));
  await clearBoard(page);
  await expect(result(page)).toContainText('1 dig was lucky.');
  await expect(result(page)).not.toContainText(/proven/i);
  await expect(page.getByRole('img', { name: /^3 of 3 stars/ })).toBeVisible();
  await link(page, 'See it').tap();
  await expect(page.getByText(/^Move 2 of/)).toBeVisible();
  await expect(heading(page, 'What was safe')).toBeVisible();
  await page.goBack();

  await goOn(page, 'Retry');
  await button(page, 'Hint').tap();
  await button(page, 'Close').tap();
  await clearBoard(page);
  await expect(result(page)).toContainText('No dig was lucky.');
  await expect(result(page)).not.toContainText(/proven/i);
  await page.goto(`${origin}#/mines/levels`);
  await expect(level1(page)).toHaveAccessibleDescription('');

  await level1(page).tap();
  await clearBoard(page);
  await expect(seal(result(page))).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${origin}#/mines/levels`);
  await expect(level1(page)).toHaveAccessibleDescription('Proven');
  await page.goto(`${origin}#/stats`);
  const history = page.getByRole('list', { name: 'History' }).getByRole('listitem');
  await expect(history).toHaveText([/Proven/, /^(?!.*Proven)/, /^(?!.*Proven)/]);
});

test('the games that 1.0.0 stored get their seals from their moves', async ({ page }) => {
  const sample = new URL('../../samples/1.0.0/database.json', import.meta.url);
  await page.goto(BACKSTAGE);
  await restoreDatabase(page, JSON.parse(readFileSync(sample, 'utf8')));
  await page.goto('#/mines/levels');
  await expect(level1(page)).toHaveAccessibleDescription('Proven');
});

test.describe('relaxed play', () => {
  test('stops a guess, shows no clock, and earns one star, offline', async ({
    page,
    openOffline,
  }) => {
    const origin = await openOffline('#/settings');
    await page.getByRole('switch', { name: 'Relaxed play' }).check();
    await page.goto(`${origin}#/mines/level/1`);
    await statesOnScreen(page);
    await expect(figure(page, 'Time')).toHaveCount(0);

    for (const name of [await luckyCell(page), await findMine(page)]) {
      const box = await cellNamed(page, name).boundingBox();
      await press(page, name);
      await expect(notProven(page)).toBeVisible();
      await expectState(cellNamed(page, name), 'hidden');
      expect(await cellNamed(page, name).boundingBox()).toEqual(box);
    }
    await expectAccessible(page);
    await page.reload();
    for (let hint = 0; hint < 4; hint++) {
      await button(page, 'Hint').tap();
      await button(page, 'Close').tap();
      await digSafely(page, 1);
    }
    await clearBoard(page);
    await expect(page.getByRole('img', { name: /^1 of 3 stars/ })).toBeVisible();
    await expect(result(page)).toContainText('2 were stopped');
    await expect(result(page)).not.toContainText(/\d:\d\d/);
    await page.goto(`${origin}#/mines/levels`);
    await expect(link(page, 'Level 1, 1 star')).toBeVisible();
    await expect(link(page, 'Level 2')).toBeVisible();
  });

  test('is offered after three losses in a row', async ({ page }) => {
    await page.goto(boardAddress(['...*.', '.....', '..*..', '.....'], [0, 0]));
    for (const losses of [1, 2, 3]) {
      await loseGame(page);
      await expect(button(page, 'Relaxed play')).toHaveCount(losses < 3 ? 0 : 1);
      await button(page, losses < 3 ? 'Retry' : 'Relaxed play').tap();
    }
    await expect(page.getByText('Relaxed', { exact: true })).toBeVisible();
    await press(page, await findMine(page));
    await expect(notProven(page)).toBeVisible();
  });

  test('reaches a game that is open in another tab', async ({ page, context }) => {
    await page.goto('#/mines/level/1');
    await digSafely(page, 1);
    await switchOn(await context.newPage(), 'Relaxed play');
    await expect(page.getByText('Relaxed', { exact: true })).toBeVisible();
    await press(page, await findMine(page));
    await expect(notProven(page)).toBeVisible();
  });

  test('lets a board that needs a guess be cleared', async ({ page }) => {
    await switchOn(page, 'Relaxed play');
    await page.goto(boardAddress(['..', '..', '*.'], [0, 0]));
    await statesOnScreen(page);
    await press(page, 'A3');
    await expect(notProven(page)).toBeVisible();
    await press(page, 'B3');
    await expect(result(page)).toContainText('1 dig was lucky.');
  });
});

test('a game under way shares its link, and no layout', async ({ page }) => {
  await page.goto('#/mines/level/1');
  await digSafely(page, 1);
  await button(page, 'More').tap();
  await button(page, 'Share board').tap();
  await expect(page.getByLabel('Exported board')).toHaveValue(/#\/mines\/board\//);
  await expect(page.getByRole('radio')).toHaveCount(0);
});
