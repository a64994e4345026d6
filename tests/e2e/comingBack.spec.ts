import { readFileSync } from 'node:fs';
import { importBackup } from '../support/backup';
import { storedIn } from '../support/database';
import { expect, PHONE, test } from '../support/fixtures';
import * as mines from '../support/mines';
import { link, openSettings, region } from '../support/modes';
import * as tiles from '../support/tiles';
import { openYard } from './mines/yard';

const { button, cellNamed, heading, statesOnScreen } = mines;

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

async function visitSettings(page) {
  await button(page, 'More').tap();
  await link(page, 'Settings').tap();
  await heading(page, 'Settings').waitFor();
  await button(page, 'Back').tap();
}

test('flag mode lasts until the player changes it, and the guide follows it', async ({ page }) => {
  async function expectGuideToFlagBy(words) {
    for (let beat = 0; beat < 3; beat++) await button(page, 'Go on').tap();
    await expect(region(page, 'Guide')).toContainText(`${words} to plant a flag.`);
  }
  await page.goto('#/');
  await page.getByRole('link', { name: /^Play Level 1/ }).tap();
  await expectGuideToFlagBy('Hold your finger on this cell');
  const board = await mines.minefield(page).boundingBox();
  await button(page, 'Flag mode').tap();
  for (const leaveAndReturn of [
    () => visitSettings(page),
    () => page.goBack().then(() => page.goForward()),
    () => button(page, 'Restart').tap(),
    () => page.reload(),
  ]) {
    await leaveAndReturn();
    await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'true');
  }
  await expectGuideToFlagBy('Tap this cell');
  await button(page, 'Flag mode').tap();
  await mines.digSafely(page, 1);
  expect(await mines.minefield(page).boundingBox()).toEqual(board);
});

test('a free board with no move stays until New game, and is no game to continue', async ({
  page,
}) => {
  await page.goto('#/mines/free/16x16/40');
  const dealt = await statesOnScreen(page);
  await visitSettings(page);
  expect(await statesOnScreen(page)).toEqual(dealt);
  await page.reload();
  expect(await statesOnScreen(page)).toEqual(dealt);

  await openSettings(page);
  const rule = page.getByRole('switch', { name: 'Win by flagging' });
  await expect(rule).toHaveAccessibleDescription(/waits for your next game/);
  await rule.check();
  await page.goBack();
  expect(await statesOnScreen(page)).toEqual(dealt);
  await expect(page.getByText('Flags win')).toBeVisible();

  await button(page, 'New game').tap();
  await expect.poll(() => statesOnScreen(page)).not.toEqual(dealt);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /^Play Level 1/ })).toBeVisible();
});

test('a result stays up while another tab deals a new board at its address', async ({
  page,
  context,
}) => {
  await page.goto('#/mines/free/9x9/10');
  await mines.loseGame(page);
  const other = await context.newPage();
  await other.goto('#/mines/free/9x9/10');
  await statesOnScreen(other);
  await expect.poll(() => storedIn(page, 'saves')).toMatchObject([{ record: { moves: [] } }]);
  await link(page, 'Why did I lose?').tap();
  await heading(page, 'Review').waitFor();
  await page.goBack();
  await expect(heading(page, 'Game over')).toBeVisible();
});

test('Tiles keeps its shuffle and Last game through a change of size and a reload', async ({
  page,
}) => {
  await page.goto('#/tiles');
  await tiles.moveAnyTile(page);
  const played = await tiles.positionOn(page);
  await button(page, 'New game').tap();
  await expect(tiles.figure(page, 'Moves')).toHaveText('0');
  const shuffled = await tiles.positionOn(page);
  await button(page, '3×3').tap();
  await expect(button(page, 'Last game')).toBeHidden();
  await button(page, '4×4').tap();
  await tiles.expectPosition(page, shuffled);
  await page.reload();
  await tiles.expectPosition(page, shuffled);
  await button(page, 'Last game').tap();
  await tiles.expectPosition(page, played);
});

test('Last game is the one that was replaced last, in whichever tab', async ({ page, context }) => {
  const other = await context.newPage();
  let played;
  for (const tab of [page, other]) {
    await tab.goto('#/tiles');
    await tiles.moveAnyTile(tab);
    played = await tiles.positionOn(tab);
    await button(tab, 'New game').tap();
    await expect
      .poll(() => storedIn(tab, 'saves').then((saves) => saves.map(({ pushes }) => pushes.length)))
      .toEqual([0, 1]);
  }
  await other.reload();
  await button(other, 'Last game').tap();
  for (const tab of [page, other]) await tiles.expectPosition(tab, played);
});

test('Back from a lesson returns to its hint, and a reload to the same drill', async ({ page }) => {
  await page.goto('#/mines/level/1');
  await button(page, 'Hint').tap();
  await button(page, 'Next').tap();
  const hint = await region(page, 'Hint').textContent();
  await page.goto('#/mines/learn/1-2-1/drill');
  await page.getByText('Drill 1').waitFor();
  const drill = await statesOnScreen(page);
  await page.goBack();
  await expect(region(page, 'Hint')).toHaveText(hint);
  await page.goForward();
  await page.reload();
  expect(await statesOnScreen(page)).toEqual(drill);
});

test('Back returns to a review’s move and its odds', async ({ page }) => {
  await openYard(page);
  for (const name of ['E1', 'E2', 'D1']) await mines.press(page, name);
  await mines.goOn(page, 'Review');
  await button(page, 'Step forward').tap();
  await button(page, 'Odds').tap();
  await button(page, 'Play from here').tap();
  await heading(page, 'Practice').waitFor();
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.getByText('Move 2 of 3')).toBeVisible();
    await expect(cellNamed(page, 'D1')).toHaveAccessibleDescription('100% mine');
  }
});

test('Back returns to the history’s length and scroll, and a link to the top', async ({ page }) => {
  const backup = JSON.parse(
    readFileSync(new URL('../samples/1.0.0/backup.json', import.meta.url), 'utf8'),
  );
  const [game] = backup.games.mines.finished;
  backup.games.mines.finished = Array.from({ length: 30 }, (_, index) => ({
    ...game,
    result: { ...game.result, id: `game${index}` },
  }));
  await importBackup(page, Buffer.from(JSON.stringify(backup)));
  await page.goto('#/stats');
  await button(page, 'Show older games').tap();
  const review = link(page, 'Review').nth(15);
  await review.scrollIntoViewIfNeeded();
  const { y } = await review.boundingBox();
  await review.tap();
  await heading(page, 'Review').waitFor();
  await page.goBack();
  await expect.poll(async () => (await review.boundingBox()).y).toBeCloseTo(y, 0);

  await page.goto('#/');
  await link(page, 'Statistics').tap();
  await expect(link(page, 'Review')).toHaveCount(10);
  await expect(heading(page, 'Statistics')).toBeInViewport();
});

test('Back returns to pasted text, to a chosen file, and to a zoomed board', async ({ page }) => {
  const grid = '..*.....\n........\n........\n.....*..\n*.......\n';
  const playAndComeBack = async () => {
    await link(page, 'Play').tap();
    await heading(page, 'Shared board').waitFor();
    await page.goBack();
    await expect(region(page, 'Your board')).toContainText('8×5');
  };
  await page.goto('#/mines/import');
  await page.getByLabel('Board to import').fill(grid);
  await playAndComeBack();
  await expect(page.getByLabel('Board to import')).toHaveValue(grid);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(grid) });
  await expect(page.getByLabel('Board to import')).toHaveValue('');
  await playAndComeBack();

  await page.goto('#/mines/free/16x16/40');
  await statesOnScreen(page);
  for (const key of ['+', '+', 'End', 'Escape']) await page.keyboard.press(key);
  const zoomed = await mines.minefield(page).boundingBox();
  await page.goto('#/settings');
  await heading(page, 'Settings').waitFor();
  await page.goBack();
  await expect.poll(() => mines.minefield(page).boundingBox()).toEqual(zoomed);
});

test('the calendar opens on this month, but Back returns to the one that was left', async ({
  page,
}) => {
  await page.goto('#/');
  await link(page, 'Calendar').tap();
  await button(page, 'Previous month').tap();
  await page.getByRole('link', { name: /^15 / }).tap();
  await statesOnScreen(page);
  await page.goBack();
  await expect(button(page, 'Next month')).toBeEnabled();
  await page.goBack();
  await link(page, 'Calendar').tap();
  await expect(button(page, 'Next month')).toBeDisabled();
});

test('a win or a loss with More open shows its result', async ({ page }) => {
  for (const play of [mines.clearBoard, mines.loseGame]) {
    await page.goto('#/');
    // Two addresses in one instant are one change, which would leave the finished board in place.
    await heading(page, 'Surefoot').waitFor();
    await page.goto('#/mines/level/1');
    await button(page, 'More').tap();
    await cellNamed(page, 'A1').tap({ trial: true });
    await play(page);
    await expect(heading(page, 'More')).toBeHidden();
  }
});

test('a loss while zoomed in shows the mine that was hit and the wrong flags', async ({ page }) => {
  await openYard(page);
  for (const key of ['+', '+', 'End', 'PageDown', 'ArrowLeft', 'f', 'Home', 'PageUp'])
    await page.keyboard.press(key);
  await expect(cellNamed(page, 'G8')).not.toBeInViewport();
  await mines.press(page, 'D1');
  await expect(cellNamed(page, 'G8')).toHaveAccessibleName('G8, wrong flag');
  for (const name of ['D1', 'G8']) await expect(cellNamed(page, name)).toBeInViewport({ ratio: 1 });
});

test('a link opens with the end of its sentence after it', async ({ page }) => {
  for (const [address, title] of [
    ['#/mines/daily/2024-03-01.', 'Daily, 1 Mar 2024'],
    [`#/tiles/board/${tiles.NEARLY_SOLVED}).`, 'Tiles'],
    ['#/mines/level/1!', 'Level 1'],
  ]) {
    await page.goto(address);
    await expect(heading(page, title)).toBeVisible();
  }
});
