import { boardFromRows } from '../../../src/mines/rules/board';
import { cellName } from '../../../src/mines/rules/field';
import { expect, test } from '../../support/fixtures';
import {
  boardAddress,
  button,
  cellNamed,
  clearBoard,
  deduce,
  figure,
  findMine,
  heading,
  loseGame,
  press,
  statesOnScreen,
} from '../../support/mines';
import { expectState, openSettings, region, switchOn } from '../../support/modes';

test.use({ reducedMotion: 'reduce' });

// It opens as       0 0 0 0 0 0     with mines at C3 and F3.
//                   0 1 1 1 1 1
//                   0 1 ■ ■ ■ ■
//                   0 1 ■ ■ ■ ■
const BOARD = boardAddress(['......', '......', '..*..*', '......'], [0, 0]);

const rightClick = (page, name) => cellNamed(page, name).click({ button: 'right' });

async function open(page, rule, address) {
  await switchOn(page, rule);
  await page.goto(address);
  await statesOnScreen(page);
}

test('the optional rules are off until they are switched on', async ({ page }) => {
  await page.goto(BOARD);
  await rightClick(page, 'F3');
  await expectState(cellNamed(page, 'F3'), 'flag');
  await rightClick(page, 'F3');
  await expectState(cellNamed(page, 'F3'), 'hidden');
  await expect(button(page, 'Question mode')).toHaveCount(0);
  await press(page, 'B2');
  await expectState(cellNamed(page, 'C3'), 'hidden');
  await openSettings(page);
  await expect(page.getByRole('switch', { name: 'Win by flagging' })).not.toBeChecked();
});

test.describe('with question marks', () => {
  test.beforeEach(({ page }) => open(page, 'Question marks', BOARD));

  test('a questioned cell is not dug, chorded or counted, and the game can be won', async ({
    page,
  }) => {
    const cell = cellNamed(page, 'D3');
    for (const state of ['flag', 'question', 'hidden', 'flag', 'question']) {
      await rightClick(page, 'D3');
      await expectState(cell, state);
    }
    await expect(figure(page, 'Mines left')).toHaveText('2');
    await press(page, 'D3');
    await press(page, 'C2');
    await expectState(cellNamed(page, 'C3'), 'hidden');
    await rightClick(page, 'C3');
    await press(page, 'D2');
    await expectState(cellNamed(page, 'E3'), '1');
    await expectState(cell, 'question');

    await button(page, 'Flag mode').click();
    await press(page, 'D3');
    await expectState(cell, 'flag');
    await press(page, 'D3');
    await button(page, 'Flag mode').click();
    await clearBoard(page);
  });

  test('the mode marks a cell, Q leaves the mode, and a mine still loses', async ({ page }) => {
    await button(page, 'Question mode').click();
    await press(page, 'C3');
    await expectState(cellNamed(page, 'C3'), 'question');
    await press(page, 'C3');
    await expectState(cellNamed(page, 'C3'), 'hidden');
    await page.keyboard.press('q');
    await expect(button(page, 'Question mode')).toHaveAttribute('aria-pressed', 'false');
    await loseGame(page);
  });
});

test.describe('with flagging by chord', () => {
  test.beforeEach(({ page }) => open(page, 'Flag by chord', BOARD));

  test('a number flags only what must be a mine, and the game can be won', async ({ page }) => {
    await press(page, 'D2');
    await expect(figure(page, 'Mines left')).toHaveText('2');
    await press(page, 'B2');
    await expectState(cellNamed(page, 'C3'), 'flag');
    await expect(figure(page, 'Mines left')).toHaveText('1');
    await clearBoard(page);
  });

  test('a chord on a wrong flag still loses', async ({ page }) => {
    await rightClick(page, 'D3');
    await press(page, 'C2');
    await expect(heading(page, 'Game over')).toBeVisible();
    await expectState(cellNamed(page, 'D3'), 'wrong flag');
  });
});

test.describe('with winning by flagging', () => {
  test('flags on every mine and nothing else win, with a record of their own', async ({ page }) => {
    await open(page, 'Win by flagging', '#/mines/free/9x9/10/subset');
    await button(page, 'Share board').click();
    await page.getByRole('radio', { name: 'Text grid' }).check();
    await expect(page.getByLabel('Exported board')).toHaveValue(/\*/);
    const rows = (await page.getByLabel('Exported board').inputValue()).trim().split('\n');
    await button(page, 'Close').click();

    const board = boardFromRows(rows);
    const [spare] = (await deduce(page)).safe;
    await rightClick(page, spare);
    for (const mine of board.mines) await rightClick(page, cellName(board, mine));
    await expect(figure(page, 'Mines left')).toHaveText('-1');
    await expect(heading(page, 'Cleared')).toBeHidden();
    await rightClick(page, spare);
    await expect(region(page, 'Cleared')).toContainText('Won by flagging');

    await page.goto('#/stats');
    await expect(page.getByRole('list', { name: 'Best times by flagging' })).toBeVisible();
    await expect(page.getByRole('list', { name: 'Best times', exact: true })).toHaveCount(0);
  });

  test('a mine still loses', async ({ page }) => {
    await open(page, 'Win by flagging', '#/mines/free/9x9/10/subset');
    await expect(page.getByText('Flags win')).toBeVisible();
    await press(page, await findMine(page));
    await expect(heading(page, 'Game over')).toBeVisible();
  });

  test('flags win nothing outside free play', async ({ page }) => {
    await open(page, 'Win by flagging', BOARD);
    await rightClick(page, 'C3');
    await rightClick(page, 'F3');
    await expect(figure(page, 'Mines left')).toHaveText('0');
    await expect(heading(page, 'Cleared')).toBeHidden();
  });
});
