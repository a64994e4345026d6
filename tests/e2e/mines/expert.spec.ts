import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import {
  boardAddress,
  button,
  cellNamed,
  clearBoard,
  digSafely,
  figure,
  heading,
  loseGame,
  press,
  statesOnScreen,
} from '../../support/mines';
import { factsIn, link, openSettings, region, switchOn } from '../../support/modes';
import { result, seedResults } from '../../support/seededProgress';
import { NO_GUESS, recordFrom } from '../../unit/mines/coach/support';
import { prefer } from './yard';

test.use({ serviceWorkers: 'block' });

const BEGINNER = '#/mines/free/9x9/10/subset';
const ON = { 'mines.expert': true, 'mines.noAnimations': true };

const expertSwitch = (page) => page.getByRole('switch', { name: 'Expert figures', exact: true });
const listed = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
const cornerOf = (page) => cellNamed(page, 'A1').boundingBox();

/** A loss in which a 1-2-1 took four of the five seconds. */
function lossUnder(rules) {
  const moves = ['chord B3', 'flag A2', 'dig B2', 'dig C2'];
  const record = recordFrom(['...', '*.*', '...', '...'], [1, 3], moves, rules);
  const times = [0, 4000, 4500, 5000];
  const replay = {
    ...record,
    moves: record.moves.map((move, index) => ({ ...move, at: times[index] })),
  };
  const figures = { time: 5000, bbbv: 5, bbbvCleared: 1, actions: 4 };
  return result('board', { outcome: 'lost', ...figures, relaxed: rules.relaxed, replay });
}

test('a newcomer finds the figures only in the review, until the switch is on', async ({
  page,
}) => {
  await page.goto('#/mines/level/1');
  await clearBoard(page);
  await expect(page.getByText(/3BV|Efficiency/)).toHaveCount(0);
  await link(page, 'Review').click();
  await expect(page.getByRole('main')).toContainText(/3BV \d+ [\d.]+ 3BV\/s [\d.]+% efficiency/);
  await expect(button(page, 'Pace')).toBeHidden();

  await switchOn(page, 'Expert figures');
  await page.getByRole('switch', { name: 'No animations' }).check();
  await page.goto('#/mines/level/2');
  await expect(page.getByText(/^3BV \d+$/)).toBeVisible();
  await clearBoard(page);
  const cleared = region(page, 'Cleared');
  expect(await factsIn(cleared)).toEqual({
    'Personal best': expect.stringMatching(/^\d:\d\d\.\d{3}$/),
    '3BV': expect.stringMatching(/^\d+$/),
    '3BV/s': expect.stringMatching(/^\d+\.\d\d$/),
    Efficiency: expect.stringMatching(/%$/),
  });
  await expect(cleared).toContainText(/\d+ useful, 0 wasted No flags/);
  await expect(cleared).toHaveCSS('animation-name', 'none');
});

test('it starts on after free games of an earlier version, with statistics to match', async ({
  page,
}) => {
  const sizes = Array.from({ length: 30 }, (_, index) => result(`free/${10 + index}x12/20`));
  const unbeatable = result('free/5x5/4/subset', { time: 1, flags: 4 });
  const wins = Array.from({ length: 249 }, (_, index) =>
    result('free/9x9/10', { time: 20_001 + index * 100, ...(index === 7 && { flags: 0 }) }),
  );
  await seedResults(page, [
    ...sizes,
    unbeatable,
    result('free/9x9/10', { outcome: 'lost' }),
    ...wins,
  ]);
  await page.goto('#/stats');
  expect(await factsIn(region(page, 'Beginner'))).toMatchObject({ 'Win rate': '99.6%' });
  await expect(page.getByRole('row', { name: 'Average of 5 0:44.601 0:20.201' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Average of 12 0:44.251 0:20.551' })).toBeVisible();
  await expect(listed(page, 'Best without flags')).toHaveText([/^0:20\.701/]);
  await expect(page.getByRole('group', { name: 'Kind of game' }).getByRole('radio')).toHaveCount(6);
  await page.getByRole('combobox', { name: 'Other sizes' }).selectOption({ label: '11×12/20' });
  await expect(heading(page, '11×12/20')).toBeVisible();
  await expectAccessible(page);

  await page.goto('#/mines/free/5x5/4/subset');
  await clearBoard(page);
  await expect(region(page, 'Cleared')).toContainText('Best without flags');

  await openSettings(page);
  await expect(expertSwitch(page)).toBeChecked();
  expect(await page.evaluate(() => localStorage.getItem('surefoot:mines.expert'))).toBeNull();
  await expertSwitch(page).uncheck();
  await expect(page.getByRole('slider', { name: 'Cell size' })).toBeHidden();
  await page.goto('#/stats');
  await page.reload();
  await page.getByRole('radio', { name: 'Beginner' }).check();
  await expect(listed(page, 'Best times').first()).toHaveText(/^0:20\.03BV/);
  await expect(heading(page, 'Averages')).toBeHidden();
});

test('a review opens on the pace, but not on a given move, nor for a relaxed game', async ({
  page,
}) => {
  await prefer(page, { ...ON, 'mines.lockDirection': true });
  await seedResults(page, [lossUnder(NO_GUESS), lossUnder({ ...NO_GUESS, relaxed: true })]);
  await page.goto('#/mines/review/seeded0');
  const pace = region(page, 'Pace');
  await expect(pace.getByRole('img')).toHaveAccessibleName(
    /Of 5 3BV.* 1 by 0:03\.750, 2 by 0:05\.000/,
  );
  await expect(pace).toContainText(/Most time went on: 1-2-1 \(1×,\s4\.0\ss\)/);
  await expect(pace).toContainText('3 useful, 1 wasted Estimated time 0:20.000');
  await pace.getByRole('button', { name: /^A2.*1-2-1$/ }).click();
  await expect(page.getByText('Move 2 of 4')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Pace').click();
  await expect(heading(page, 'Flag A2')).toBeVisible();

  await page.goto('#/mines/review/seeded0/why');
  await expect(heading(page, 'Why you lost')).toBeVisible();

  await page.goto('#/mines/review/seeded1');
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(heading(page, 'Game over')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Pace|3BV\/s|0:05/);
});

test('F2 gives up a free game at once and once only, and a Daily still asks', async ({ page }) => {
  await prefer(page, ON);
  await page.goto('#/mines/free/16x16/40');
  await digSafely(page, 1);
  await page.keyboard.down('F2');
  await expect(figure(page, 'Time')).toHaveText('0:00');
  await digSafely(page, 1);
  const underWay = await statesOnScreen(page);
  // The key is still down, so this is a repeat.
  await page.keyboard.down('F2');
  await page.keyboard.up('F2');
  expect(await statesOnScreen(page)).toEqual(underWay);
  await button(page, 'New game').dblclick();
  await expect.poll(() => statesOnScreen(page)).not.toEqual(underWay);
  await page.goto('#/stats');
  await expect(listed(page, 'History')).toContainText([/^Given up/, /^Given up/]);
  await expect(listed(page, 'History')).toHaveCount(2);

  await page.goto('#/mines/daily/2026-01-02');
  await digSafely(page, 1);
  await page.keyboard.press('F2');
  await expect(heading(page, 'Start this board again?')).toBeVisible();
});

test('a cell size lasts through a result, a new game and a reload', async ({ page }) => {
  await prefer(page, ON);
  await page.goto(BEGINNER);
  const filling = await cornerOf(page);
  for (const key of '--') await page.keyboard.press(key);
  await expect.poll(async () => (await cornerOf(page)).width).toBeLessThan(filling.width * 0.6);
  const chosen = await cornerOf(page);
  await loseGame(page);
  expect(await cornerOf(page)).toEqual(chosen);
  await button(page, 'New game').click();
  await expect(heading(page, 'Game over')).toBeHidden();
  await page.reload();
  expect(await cornerOf(page)).toEqual(chosen);

  await openSettings(page);
  await page.getByRole('slider', { name: 'Cell size' }).fill('24');
  await page.goto(BEGINNER);
  expect((await cornerOf(page)).width).toBe(24);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a board that fills the screen keeps its size at a loss, with the mine in view', async ({
    page,
  }) => {
    await prefer(page, ON);
    const rows = Array.from({ length: 30 }, (_, y) => (y === 28 ? '*' : '.').repeat(16));
    await page.goto(boardAddress(rows, [0, 0]));
    const { width } = await cornerOf(page);
    await press(page, 'H29');
    const sheet = await region(page, 'Game over').boundingBox();
    const mine = await cellNamed(page, 'H29').boundingBox();
    expect(mine.width).toBe(width);
    expect(mine.y + mine.height).toBeLessThan(sheet.y);
  });
});
