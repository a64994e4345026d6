import { trailPuzzle } from '../../../src/mines/puzzles/trail';
import { REGIONS, TRAIL_LENGTH } from '../../../src/mines/puzzles/regions';
import { range } from '../../../src/lib/numbers';
import { geometryOf } from '../../../src/mines/ui/board/geometry';
import { surroundOf } from '../../../src/mines/ui/puzzle/tags';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { button, cellNamed, figure, heading, minefield, press } from '../../support/mines';
import { factsIn } from '../../support/modes';
import { clearPuzzle, deducePuzzle, digProven, notProven } from '../../support/puzzles';
import { puzzleOnScreen, totals } from '../../support/puzzles';
import { centreOf, touchscreen } from '../../support/touch';
import { GARDEN } from './garden';
import { atEachBeat } from './reading';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const labels = async (page) => (await puzzleOnScreen(page)).cells.map(({ label }) => label);
const ghostMines = (page) =>
  page
    .locator('[data-mark=ghostMines]')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(',')[0]));
const light = (page) => page.locator('[data-overlay=light]');

async function flag(page, ...names) {
  await button(page, 'Flag mode').tap();
  for (const name of names) await press(page, name);
  await button(page, 'Flag mode').tap();
}

test('a puzzle of each region is cleared by touch, offline', async ({ page, openOffline }) => {
  const origin = await openOffline();
  for (const [index, region] of REGIONS.entries()) {
    const number = 30 * index + 6;
    await page.goto(`${origin}#/mines/trail/${number}`);
    await expect(heading(page, `Puzzle ${number}`)).toBeVisible();
    await expect(page.getByText(new RegExp(`^${region}$`, 'i'))).toBeVisible();
    await expect(figure(page, 'Time').or(figure(page, 'Lives'))).toHaveCount(0);
    await clearPuzzle(page);
    await expect(page.getByText('Perfect', { exact: true })).toBeVisible();
  }
  await button(page, 'Next').tap();
  await expect(heading(page, 'Puzzle 157')).toBeVisible();
});

test('the widest and the tallest puzzles fit whole, with cells of 36 px', async ({ page }) => {
  const sizes = range(TRAIL_LENGTH).map((index) => {
    const board = trailPuzzle(index + 1);
    return {
      number: index + 1,
      ...geometryOf(board, false, surroundOf(board, board.totals ?? [])),
    };
  });
  for (const side of ['width', 'height']) {
    const { number } = sizes.reduce((most, each) => (each[side] > most[side] ? each : most));
    await page.goto(`#/mines/trail/${number}`);
    await expect(heading(page, `Puzzle ${number}`)).toBeVisible();
    const shown = await puzzleOnScreen(page);
    const board = trailPuzzle(number);
    expect(shown.cells).toHaveLength(board.width * board.height - (board.holes?.length ?? 0));
    const controls = await button(page, 'Hint').boundingBox();
    for (const { box } of [...shown.cells, ...shown.totals]) {
      expect(box.width).toBeGreaterThanOrEqual(36);
      expect(Math.min(box.left, box.top, 390 - box.right, controls.y - box.bottom)).toBeGreaterThan(
        -1,
      );
    }
  }
});

test('a dig that is not proven stays shut, the same over a mine as over a safe cell', async ({
  page,
}) => {
  await page.goto(GARDEN);
  const before = await puzzleOnScreen(page);
  for (const name of ['A1', 'B1']) {
    await press(page, name);
    await expect(heading(page, 'Not proven')).toBeVisible();
    await expect(cellNamed(page, name)).toHaveAttribute('data-mark', 'ghostMines');
    expect(await ghostMines(page)).toHaveLength(2);
    const after = await puzzleOnScreen(page);
    const placed = ({ cells }) => cells.map(({ label, box }) => [label, box]);
    expect(placed(after)).toEqual(placed(before));
  }
  await expectAccessible(page);

  await press(page, 'C3');
  await expect(notProven(page)).toBeHidden();
  expect(await ghostMines(page)).toEqual([]);
  await clearPuzzle(page);
  await expect(page.getByText('Perfect')).toBeHidden();
  await page.getByRole('link', { name: 'Review' }).tap();
  await expect(figure(page, 'stopped digs')).toHaveText('2');
  await expect(heading(page, 'Dig A1, stopped')).toBeVisible();

  await button(page, 'Play from here').tap();
  await expect(button(page, 'Pencil')).toBeVisible();
  await press(page, 'A1');
  await expect(notProven(page)).toBeVisible();
});

test('a double tap is one stopped dig, which outlasts a reload', async ({ page }) => {
  await page.goto(GARDEN);
  await puzzleOnScreen(page);
  const screen = await touchscreen(page);
  const point = await centreOf(cellNamed(page, 'A1'));
  await screen.tap(point, 0);
  await screen.tap(point, 120);
  await expect(notProven(page)).toBeVisible();
  await digProven(page, 2);
  const before = await labels(page);
  await page.reload();
  expect(await labels(page)).toEqual(before);
  await clearPuzzle(page);
  expect(await factsIn(page)).toEqual({ Hints: '0', 'Stopped digs': '1' });
});

test('a chord on the strength of an unproven flag opens nothing, though the flag is right', async ({
  page,
}) => {
  await page.goto(GARDEN);
  await puzzleOnScreen(page);
  await flag(page, 'A1');
  const before = await labels(page);
  await press(page, 'A2');
  await expect(notProven(page)).toBeVisible();
  expect(await labels(page)).toEqual(before);
});

test('hints are unlimited, speak of totals, and clear a puzzle', async ({ page }) => {
  await page.goto(GARDEN);
  const hint = page.getByRole('region', { name: 'Hint' });
  const said = [];
  let count = 0;
  for (; (await deducePuzzle(page)).safe.length > 0; count++) {
    await button(page, 'Hint').tap();
    await atEachBeat(hint, async () => said.push(await hint.getByRole('paragraph').innerText()));
    await hint.getByRole('button', { name: /dig/i }).tap();
    await expect(hint).toBeHidden();
  }
  expect(said[0]).toBe('This row has no mines.');
  expect(count).toBeGreaterThan(3);
  expect(await factsIn(page)).toEqual({ Hints: String(count), 'Stopped digs': '0' });
  await expect(page.getByText('Perfect')).toBeHidden();
});

test('touching a clue lights its cells, and a clue can show what it still needs', async ({
  page,
}) => {
  await page.goto(GARDEN);
  const row = button(page, 'Row 1: 1 mine.');
  await row.tap();
  await expect(row).toHaveAttribute('aria-pressed', 'true');
  const [lit, cell] = [await light(page).boundingBox(), await cellNamed(page, 'A1').boundingBox()];
  expect([lit.width, lit.height].map((side) => Math.round(side / cell.width))).toEqual([3, 1]);
  await press(page, 'A2');
  await expect(row).toHaveAttribute('aria-pressed', 'false');
  expect(Math.round((await light(page).boundingBox()).width / cell.width)).toBe(2);
  await expect(notProven(page)).toBeHidden();

  await button(page, 'More').tap();
  await button(page, 'Count down').tap();
  await button(page, 'Close').tap();
  await flag(page, 'A1');
  await expect(cellNamed(page, 'A2')).toHaveAccessibleDescription(/Needs no more\./);
  await flag(page, 'B1');
  await expect(cellNamed(page, 'A2')).toHaveAccessibleDescription(/1 flag too many\./);
  await expect(cellNamed(page, 'A2')).toHaveAccessibleName('A2, 1');
});

test('a screen reader is told of totals, plots and blank cells, and of no hole', async ({
  page,
}) => {
  await page.goto(GARDEN);
  await expect(totals(page)).toHaveCount(3);
  await expect(button(page, 'Striped plot at C1: 1 mine.')).toHaveAccessibleDescription(
    'Needs 1 more. Counts C1, C2 and D2.',
  );
  await expect(cellNamed(page, 'D2')).toHaveAccessibleName('D2, hidden');
  await expect(cellNamed(page, 'D2')).toHaveAccessibleDescription('Striped plot at C1: 1 mine.');
  await expect(cellNamed(page, 'D1')).toHaveCount(0);
  await press(page, 'A3');
  await expect(cellNamed(page, 'A3')).toHaveAccessibleName('A3, blank');
  await expect(cellNamed(page, 'B2')).toHaveAccessibleName('B2, hidden');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test('the help tells of each kind of clue that the puzzle has, and of no other', async ({
  page,
}) => {
  await page.goto(GARDEN);
  await button(page, 'More').tap();
  await button(page, 'Help').tap();
  await expect(page.getByRole('dialog')).toContainText(/row or column.*plot’s total.*blank cell/);
  await expect(page.getByRole('dialog')).not.toContainText('hexagon');
});

test('a puzzle of hexagons and totals is cleared by keyboard', async ({ page }) => {
  const number = range(TRAIL_LENGTH).find((index) => {
    const { grid, totals } = trailPuzzle(index + 1);
    return grid === 'hex' && totals;
  });
  await page.goto(`#/mines/trail/${number + 1}`);
  await puzzleOnScreen(page);
  await page.keyboard.press('Tab');
  await minefield(page).focus();
  const cursor = () =>
    minefield(page).evaluate(
      (grid) => document.getElementById(grid.getAttribute('aria-activedescendant')).ariaLabel,
    );
  const placeOf = (name) => [name.charCodeAt(0), parseInt(name.slice(1))];
  for (let safe; ({ safe } = await deducePuzzle(page)).safe.length > 0;) {
    const [column, row] = placeOf(safe[0]);
    for (let at; !(at = await cursor()).startsWith(`${safe[0]},`);) {
      const [x, y] = placeOf(at);
      const key = y === row ? (x < column ? 'Right' : 'Left') : y < row ? 'Down' : 'Up';
      await page.keyboard.press(`Arrow${key}`);
    }
    await page.keyboard.press('Enter');
    await expect(cellNamed(page, safe[0])).not.toHaveAccessibleName(/hidden/);
  }
  await expect(page.getByText('Perfect', { exact: true })).toBeVisible();
  await expectAccessible(page);
});

test('an endless puzzle is made offline, and its link opens the same one elsewhere', async ({
  page,
  openOffline,
  browser,
  server,
}) => {
  await openOffline('#/mines/trail/fields');
  const start = await labels(page);
  await digProven(page, 1);
  await button(page, 'More').tap();
  await button(page, 'Share board').tap();
  const { hash } = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());

  const friend = await (await browser.newContext(PHONE)).newPage();
  await friend.goto(server.url + hash);
  expect(await labels(friend)).toEqual(start);
  await friend.goto(server.url + hash.slice(0, -3));
  await expect(friend.getByText('This link is incomplete')).toBeVisible();

  await page.keyboard.press('Escape');
  await clearPuzzle(page);
  await button(page, 'New puzzle').tap();
  await expect(heading(page, 'Cleared')).toBeHidden();
  expect(await labels(page)).not.toEqual(start);
});
