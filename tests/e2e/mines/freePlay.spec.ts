import { expect, expectAccessible, test } from '../../support/fixtures';
import {
  button,
  cellNamed,
  clearBoard,
  deduce,
  digSafely,
  figure,
  goOn,
  heading,
  loseGame,
  press,
  statesOnScreen,
} from '../../support/mines';
import { expectState, factsIn, link, region, unfold } from '../../support/modes';

test.use({ reducedMotion: 'reduce' });

const radio = (page, name) => page.getByRole('radio', { name });
const field = (page, name) => page.getByRole('textbox', { name });
const bestTimes = (page) => page.getByRole('list', { name: 'Best times' }).getByRole('listitem');
const history = (page) => page.getByRole('list', { name: 'History' }).getByRole('listitem');

test('a preset starts a no-guess game of the chosen grade', async ({ page }) => {
  await page.goto('#/mines/free');
  await radio(page, 'Expert').check();
  await unfold(page, 'Hardest step');
  await radio(page, 'Numbers that overlap').check();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/mines\/free\/30x16\/99\/overlap$/);
  const states = (await statesOnScreen(page)).flat();
  expect(states).toHaveLength(480);
  expect(states).toContain('empty');
  await expect(figure(page, 'Mines left')).toHaveText('99');
  await expect(page.getByText('No guessing')).toBeVisible();
  await expect(page.getByText(/3BV \d+/)).toBeVisible();
});

test('the form suggests mines, says what is wrong and remembers the choice', async ({ page }) => {
  await page.goto('#/mines/free');
  await radio(page, 'Custom').check();
  await expect(field(page, 'Mines')).toHaveValue('12');
  for (const width of ['4', '101', '7.5', 'ten', '']) {
    await field(page, 'Width').fill(width);
    await expect(page.getByRole('alert')).toHaveText(/width must be a whole number from 5 to 100/);
  }
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expect(field(page, 'Width')).toBeFocused();

  await field(page, 'Width').fill('20');
  await expect(field(page, 'Mines')).toHaveValue('27');
  await field(page, 'Mines').fill('180');
  await expect(page.getByRole('alert')).toHaveText(/mines must be a whole number from 1 to 179/);
  await field(page, 'Mines').fill('30');
  await field(page, 'Height').fill('6');
  await radio(page, 'Classic rules').check();
  await field(page, 'Height').press('Enter');
  await expect(page).toHaveURL(/#\/mines\/classic\/20x6\/30$/);

  await page.goBack();
  await page.reload();
  await expect(radio(page, 'Classic rules')).toBeChecked();
  await expect(field(page, 'Width')).toHaveValue('20');
  await expect(field(page, 'Mines')).toHaveValue('30');

  await page.goto('about:blank');
  await page.goto('#/mines/free');
  await field(page, 'Width').fill('21');
  await expect(page.getByText('Suggested: 19 mines')).toBeVisible();
  await expect(field(page, 'Mines')).toHaveValue('30');
});

async function fillCustom(page, width, height, mines) {
  await page.goto('#/mines/free');
  await radio(page, 'Custom').check();
  await field(page, 'Width').fill(width);
  await field(page, 'Height').fill(height);
  await field(page, 'Mines').fill(mines);
}

test('the form says at once what no search could give, and classic rules allow it', async ({
  page,
}) => {
  await fillCustom(page, '9', '9', '1');
  await expect(page.getByRole('alert')).toBeEmpty();
  await unfold(page, 'Hardest step');
  await radio(page, 'One inside another').check();
  await expect(page.getByRole('alert')).toHaveText(/grade could not be met.*try 17 mines/);
  await field(page, 'Mines').fill('73');
  await expect(page.getByRole('alert')).toHaveText(/room for 72 mines at most/);
  await button(page, 'Play').click();
  await expect(field(page, 'Mines')).toBeFocused();
  await expect(page).toHaveURL(/#\/mines\/free$/);

  await radio(page, 'Classic rules').check();
  await expect(page.getByRole('alert')).toBeEmpty();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/mines\/classic\/9x9\/73$/);
});

test('the form keeps a request that the search gives up, and its advice works', async ({
  page,
}) => {
  await fillCustom(page, '100', '100', '9000');
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toHaveText(/needs no guess; try 3000 mines or fewer/, {
    timeout: 30_000,
  });
  await expect(field(page, 'Mines')).toBeFocused();
  await expect(page).toHaveURL(/#\/mines\/free$/);
  await expectAccessible(page);

  await field(page, 'Mines').fill('3000');
  await expect(page.getByRole('alert')).toBeEmpty();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/#\/mines\/free\/100x100\/3000$/);
  await expect(figure(page, 'Mines left')).toHaveText('3000');
});

test('the game is the board that the form dealt, and a change calls a deal off', async ({
  page,
}) => {
  // The worker's requests wait here until the test lets them go.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.deals = [];
    Worker.prototype.postMessage = function (request) {
      const send = () => postMessage.call(this, request);
      if (request.task === 'freeBoard') window.deals.push(send);
      else send();
    };
  });
  const dealCount = () => page.evaluate(() => window.deals.length);
  await fillCustom(page, '9', '9', '30');
  await button(page, 'Play').click();
  await expect(button(page, 'Laying the mines…')).toBeVisible();
  await expect.poll(dealCount).toBe(1);
  await field(page, 'Mines').fill('31');
  await button(page, 'Play').click();
  await expect.poll(dealCount).toBe(2);
  await page.evaluate(() => window.deals.forEach((send) => send()));
  await expect(figure(page, 'Mines left')).toHaveText('31');
  expect(await dealCount()).toBe(2);
});

test('a win sets a record, and its board can be played again from the history', async ({
  page,
}) => {
  await page.goto('#/stats');
  await expect(page.getByText(/No games yet.*will\s+appear here/)).toBeVisible();
  await page.goto('#/mines/free/9x9/10/subset');
  const opening = await statesOnScreen(page);
  await clearBoard(page);
  const result = await factsIn(region(page, 'Cleared'));
  expect(Object.keys(result)).toEqual(['Personal best']);

  await goOn(page, 'Retry this board');
  await expect.poll(() => statesOnScreen(page)).toEqual(opening);
  await clearBoard(page);
  await expect(region(page, 'Cleared')).toContainText('A retried board sets no record');
  await button(page, 'New game').click();
  await expect(heading(page, 'Cleared')).toBeHidden();
  await loseGame(page);

  await page.goto('#/stats');
  expect(await factsIn(region(page, 'Beginner, One inside another'))).toEqual({
    Played: '3',
    Won: '2',
    'Win rate': '67%',
    'Winning run': '0',
    'Best run': '2',
  });
  await expect(bestTimes(page)).toContainText([result['Personal best']]);
  await expect(bestTimes(page)).toHaveCount(1);
  await expect(
    page.getByRole('img', { name: `Chart of times: ${result['Personal best']},` }),
  ).toBeVisible();
  await expect(history(page)).toContainText([/^Lost/, /^Won.*retried/, /^Won/]);
  await expect(link(history(page).first(), 'Review')).toHaveAttribute(
    'href',
    /^#\/mines\/review\/./,
  );
  await expectAccessible(page);
  await button(history(page).last(), 'Play again').click();
  expect(await statesOnScreen(page)).toEqual(opening);
});

test('neither a hinted game nor practice after a loss sets a record', async ({ page }) => {
  await page.goto('#/mines/free/9x9/10/subset');
  await expect(figure(page, 'Hints left')).toHaveText('∞');
  await button(page, 'Hint').click();
  await button(region(page, 'Hint'), 'Close').click();
  await clearBoard(page);
  await expect(region(page, 'Cleared')).toContainText('A game with hints sets no record');

  await button(page, 'New game').click();
  await expect(heading(page, 'Cleared')).toBeHidden();
  await loseGame(page);
  await button(page, 'Take back').click();
  await expect(heading(page, 'Practice')).toBeVisible();
  await clearBoard(page);
  await expect(region(page, 'Cleared')).toContainText('Practice sets no record');

  await page.goto('#/stats');
  await radio(page, 'Beginner').check();
  await expect(history(page)).toHaveCount(2);
  await expect(bestTimes(page)).toHaveCount(0);
});

test('a new game can be started at any time', async ({ page }) => {
  await page.goto('#/mines/free/16x16/40');
  await digSafely(page, 1);
  await button(page, 'New game').click();
  await button(page, 'Give up').click();
  await page.goto('#/stats');
  await expect(history(page)).toContainText([/^Given up/]);
});

test.describe('under classic rules', () => {
  test('the field is blank, and the first dig is safe however many mines there are', async ({
    page,
  }) => {
    await page.goto('#/mines/classic/5x5/24');
    expect(new Set((await statesOnScreen(page)).flat())).toEqual(new Set(['hidden']));
    await expect(page.getByText('Classic rules')).toBeVisible();
    await expect(page.getByText(/3BV/)).toHaveCount(0);
    await press(page, 'C3');
    await expect(heading(page, 'Cleared')).toBeVisible();
    await expectState(cellNamed(page, 'C3'), '8');
    await expect(page.getByText('3BV 1', { exact: true })).toBeVisible();
  });

  test('a hint admits that a guess is needed, and a mine loses the game', async ({ page }) => {
    // Of two safe cells, the first dig shows one, and nothing can show where the other is.
    await page.goto('#/mines/classic/5x5/23');
    await statesOnScreen(page);
    await press(page, 'A1');
    await expectState(cellNamed(page, 'A1'), '[23]');
    await button(page, 'Hint').click();
    await expect(region(page, 'Hint')).toContainText(
      /Nothing is provably safe.*chance of a mine: (67|95)%/,
    );
    await button(region(page, 'Hint'), 'Close').click();

    await press(page, (await deduce(page)).mines[0]);
    await expect(heading(page, 'Game over')).toBeVisible();
    expect((await statesOnScreen(page)).flat().filter((state) => state === 'mine')).toHaveLength(
      23,
    );
  });
});
