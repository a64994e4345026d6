// A review, a practice and a second try all follow the rules that the game was played by.
import { boardFromRows } from '../../../src/mines/rules/board';
import { savedMoveCounts } from '../../support/database';
import { expect, test } from '../../support/fixtures';
import { button, cellNamed, figure, heading, press, statesOnScreen } from '../../support/mines';
import { expectState, link, region } from '../../support/modes';
import { result, seedResults } from '../../support/seededProgress';

test.use({ reducedMotion: 'reduce', serviceWorkers: 'block' });

// The mines are at C3, E3 and A5.
const ROWS = ['.....', '.....', '..*.*', '.....', '*....'];
const RULES = { lives: 1, noGuess: false, winByFlags: false };

const moves = (action, ...cells) => cells.map((cell, at) => ({ action, cell, at: at * 1000 }));

/** As 1.0.0 stored it, with no word of the safe first dig: B3 opens a number, and C3 goes off. */
async function reviewLostClassic(page) {
  const replay = { board: boardFromRows(ROWS, null), rules: RULES, moves: moves('dig', 11, 12) };
  await seedResults(page, [result('classic/5x5/3', { outcome: 'lost', replay })]);
  await page.goto('#/stats');
  await link(page, 'Review').click();
  // Such a game turns Expert figures on, so the review opens on its pace.
  await button(page, 'Pace').click();
  await expect(page.getByText('Move 1 of 2')).toBeVisible();
}

test('a classic game’s first dig is reviewed as safe, and is safe in practice', async ({
  page,
}) => {
  await reviewLostClassic(page);
  await expect(page.getByText(/first dig is always safe/)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/%(?! efficiency)/);
  await expect(figure(page, 'forced moves')).toHaveText('1');

  await button(page, 'Play from here').click();
  await expect(heading(page, 'Practice')).toBeVisible();
  await statesOnScreen(page);
  await press(page, 'C3');
  await expectState(cellNamed(page, 'C3'), '(\\d|empty)');
  await expect(heading(page, 'Game over')).toBeHidden();
});

test('Play from here begins afresh, and a reload carries that practice on', async ({ page }) => {
  await reviewLostClassic(page);
  await button(page, 'Play from here').click();
  await expect(heading(page, 'Practice')).toBeVisible();
  await statesOnScreen(page);
  await press(page, 'D3');
  await expect.poll(() => savedMoveCounts(page)).toEqual([1]);
  await page.reload();
  await expectState(cellNamed(page, 'D3'), '2');

  await page.goBack();
  await button(page, 'Play from here').click();
  await expect(heading(page, 'Practice')).toBeVisible();
  await expectState(cellNamed(page, 'D3'), 'hidden');
});

test('Play again keeps the rule that flags win', async ({ page }) => {
  const replay = {
    board: boardFromRows(ROWS, [0, 0]),
    rules: { ...RULES, winByFlags: true },
    moves: moves('flag', 12, 14, 20),
  };
  await seedResults(page, [result('free/5x5/3', { outcome: 'flagged', replay })]);
  await page.goto('#/stats');
  await button(page, 'Play again').click();
  await expect(page.getByText('Flags win')).toBeVisible();
  for (const name of ['C3', 'E3', 'A5']) await cellNamed(page, name).click({ button: 'right' });
  await expect(region(page, 'Cleared')).toBeVisible();
});
