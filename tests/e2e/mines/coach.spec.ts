import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import {
  boardAddress,
  button,
  cellNamed,
  figure,
  deduce,
  goOn,
  heading,
  minefield,
  statesOnScreen,
} from '../../support/mines';
import { link, region } from '../../support/modes';
import { spokenBeats } from './reading';

test.use(PHONE);

// Row 3 reads 1 1 1 1 1 1 1 1, so C2 and F2 are safe by 1-1, and nothing is known of row 1.
const WALL = boardAddress(['..*.....', '.*..*..*', '........', '........'], [0, 3]);
// Row 3 reads 2 2 2 1, so A2 and B2 are mines and C2 is safe.
const PAIR = boardAddress(['...*', '**.*', '....', '....'], [0, 3]);

/** The board may be turned to fit, unless its player says not. These tests name cells as typed. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => localStorage.setItem('surefoot:mines.lockDirection', 'true')),
);

/** A locator's own tap waits for the board to stop moving, as it does when a sheet changes. */
async function tap(page, name) {
  await cellNamed(page, name).tap();
}

async function flag(page, name) {
  await cellNamed(page, name).click({ button: 'right' });
  await expect(cellNamed(page, name)).toHaveAccessibleName(`${name}, flag`);
}

async function dig(page, ...names) {
  for (const name of names) {
    await tap(page, name);
    await expect(cellNamed(page, name)).not.toHaveAccessibleName(/hidden/);
  }
}

test('offline: lose a game, read why, open its lesson and drill that mistake', async ({
  page,
  openOffline,
}) => {
  const origin = await openOffline(WALL);
  await dig(page, 'B2');
  await link(page, 'Why did I lose?').tap();

  const why = region(page, 'Why you lost');
  await expect(why.getByRole('paragraph')).toContainText('Nothing proved that this cell was safe');
  const spoken = await spokenBeats(why);
  expect(spoken[0]).toMatch(/^Nothing proved that B2 was safe: its chance of a mine was \d+%\.$/);
  expect(spoken.at(-1)).toContain('so its other cell (C2) is safe');
  await expect(cellNamed(page, 'B2')).toHaveAccessibleName('B2, hidden');
  await expect(cellNamed(page, 'C2')).toHaveAttribute('data-mark', 'safe');
  await expectAccessible(page);

  await link(page, 'Lesson').tap();
  await expect(heading(page, '1-1 at a wall')).toBeVisible();

  await page.goto(`${origin}#/stats`);
  await expect(page.getByRole('row', { name: 'One inside another' })).toHaveText(/another01$/);
  await expect(link(page, 'Learn: 1-1 at a wall')).toBeVisible();
  await link(page, 'Your mistakes').tap();
  await expect(page.getByText('1 of 1')).toBeVisible();
  await tap(page, 'A1');
  await expect(region(page, 'Not that one')).toHaveAccessibleDescription(
    /^Nothing proves that A1 is safe/,
  );
  await dig(page, 'F2');
  await button(page, 'Show why').tap();
  expect((await spokenBeats(region(page, 'The proof'))).at(-1)).toContain('(F2) is safe');
  await button(page, 'Done').tap();
  await button(page, 'Finish').tap();
  await expect(page.getByRole('alert')).toContainText('That is all of them');

  await link(page, 'All lessons').tap();
  await page.reload();
  await expect(page.getByRole('link', { name: /^1-1 at a wall/ })).toBeVisible();
});

test('a review replays a game with its verdicts, pauses and odds', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install();
  await page.goto(PAIR);
  await flag(page, 'A2');
  await dig(page, 'A1');
  await page.clock.fastForward(20_000);
  await dig(page, 'C2', 'B2');
  await goOn(page, 'Review');

  for (const [verdict, count] of Object.entries({ proven: 1, lucky: 1, forced: 0, mistake: 1 })) {
    await expect(figure(page, `${verdict} moves`)).toHaveText(String(count));
  }
  await expect(heading(page, 'Flag A2')).toBeVisible();
  await button(page, 'Next moment').tap();
  await expect(region(page, 'Dig A1')).toContainText('lucky The chance of a mine at A1 was 25%');
  await button(page, 'Odds').tap();
  await expect(cellNamed(page, 'B1')).toHaveAccessibleDescription('25% mine');
  await expect(cellNamed(page, 'B2')).toHaveAccessibleDescription('100% mine');
  await button(page, 'Copy position').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    '4x4x4\nHHHH\nHHHH\n2221\n0000\n',
  );

  await button(page, 'Next moment').tap();
  await expect(region(page, 'Dig C2')).toContainText(
    /You paused for \d+ seconds\. C2 was there to find/,
  );
  await expectAccessible(page);
  await button(page, 'Why?').tap();
  // The proof begins elsewhere, and the move is marked all the same.
  await expect(region(page, 'Why it was safe')).toHaveAccessibleDescription(
    /only one cell \(B2\) is left/,
  );
  await expect(cellNamed(page, 'C2')).toHaveAttribute('data-mark', 'move');
  expect((await spokenBeats(region(page, 'Why it was safe'))).at(-1)).toContain('(C2) is safe');
  await button(page, 'Close').tap();

  await button(page, 'Play').tap();
  await expect(heading(page, 'Game over')).toBeVisible();
  await expect(cellNamed(page, 'D1')).toHaveAccessibleName('D1, mine');
  await page.getByRole('slider', { name: 'Timeline' }).fill('3');
  await button(page, 'Step back').tap();
  await button(page, 'Play from here').tap();
  await expect(heading(page, 'Practice')).toBeVisible();
  expect((await statesOnScreen(page)).slice(0, 2)).toEqual([
    ['2', 'hidden', 'hidden', 'hidden'],
    ['flag', 'hidden', 'hidden', 'hidden'],
  ]);
});

test('a position that is copied from a turned board keeps its names in Analyse', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => localStorage.removeItem('surefoot:mines.lockDirection'));
  await page.goto(WALL);
  await dig(page, 'B2');
  await goOn(page, 'Review');
  await expect(heading(page, 'Dig B2')).toBeVisible();
  const field = page.getByRole('textbox', { name: 'Position to analyse' });

  for (const [viewport, size] of [
    [{ width: 390, height: 844 }, '4×8'],
    [{ width: 844, height: 390 }, '8×4'],
  ]) {
    await page.setViewportSize(viewport);
    await expect(minefield(page)).toHaveAttribute('aria-colcount', size[0]);
    const reviewed = await minefield(page).ariaSnapshot();
    await button(page, 'Copy position').tap();
    await expect(button(page, 'Copied')).toBeVisible();
    await page.goto('#/mines/analyse');
    await field.fill(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(region(page, `${size}, 4 mines`)).toBeVisible();
    await expect.poll(() => minefield(page).ariaSnapshot()).toBe(reviewed);
    await page.goBack();
  }
});

test('a classic first dig is reviewed as safe by the rules, with no risk', async ({ page }) => {
  await page.goto('#/mines/classic/5x5/24');
  await dig(page, 'C3');
  await goOn(page, 'Review');

  await expect(region(page, 'Dig C3')).toContainText(
    'safe Nothing can be proved yet, but the first dig is always safe.',
  );
  await expect(figure(page, 'forced moves')).toHaveText('0');
  await expect(button(page, 'Next moment')).toBeDisabled();
  await button(page, 'Odds').tap();
  await expect(cellNamed(page, 'C3')).toHaveAccessibleDescription('0% mine');
  await button(page, 'Why?').tap();
  await expect(region(page, 'Why it was safe')).toContainText('the first dig is always safe');
});

test('a chord that went off leads back to the wrong flag', async ({ page }) => {
  await page.goto(PAIR);
  await flag(page, 'C2');
  await flag(page, 'A2');
  await tap(page, 'B3');
  await link(page, 'Why did I lose?').tap();
  const why = region(page, 'Why you lost');
  const spoken = await spokenBeats(why);
  expect(spoken.slice(0, 2)).toEqual([
    'B2 was a mine, and the numbers proved it.',
    'Your chord trusted the flag on C2, planted at move 1, which was wrong.',
  ]);
  expect(spoken[2]).toBe('The 2 at A3 has one mine (A2), so it needs one more, in the cell B2.');
  await button(page, 'Go to move 1').tap();
  await expect(heading(page, 'Flag C2')).toBeVisible();
});

test('a pattern has endless drills, whose hints name it', async ({ page }) => {
  await page.goto('#/mines/learn/1-2-1/drill');
  for (const number of [1, 2]) {
    await expect(page.getByText(`Drill ${number}`)).toBeVisible();
    const [safe] = (await deduce(page)).safe;
    await button(page, 'Hint').tap();
    expect((await spokenBeats(region(page, 'Hint'))).join(' ')).toContain('the 1-2-1 pattern');
    await dig(page, safe);
    await button(page, 'Next drill').tap();
  }
});

test('a pasted or opened position shows its odds and hint, or why it is impossible', async ({
  page,
}) => {
  await page.goto('#/mines/analyse');
  const field = page.getByRole('textbox', { name: 'Position to analyse' });
  await field.fill('4x4x4\nHHHH\nHHHH\n2221\n0000');
  await expect(cellNamed(page, 'A1')).toHaveAccessibleDescription('25% mine');
  const spoken = await spokenBeats(region(page, 'Hint'));
  expect(spoken[0]).toMatch(/A2 and B2.*mines/);
  expect(spoken.at(-1)).toContain('(C2) is safe');
  await expectAccessible(page);

  await field.fill('2x2x1\nHH\n31');
  await expect(page.getByRole('alert')).toContainText('A2');
  await expect(page.getByRole('grid')).toHaveCount(0);

  const buffer = Buffer.from('\ufeffMy position\r\n2x2x1\r\nh h\r\n1 1\r\n', 'utf16le');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.mine', mimeType: 'text/plain', buffer });
  await expect(region(page, 'Hint')).toContainText('the least chance of a mine: 50%');
});

test('an unknown game or lesson, and an empty list of mistakes, say so', async ({ page }) => {
  const messages = {
    'review/nothing': 'not among those finished',
    'learn/nothing': 'no lesson or drill',
    'learn/mistakes': 'Nothing to drill yet',
    'learn/chording/drill': 'no lesson or drill',
  };
  for (const [path, message] of Object.entries(messages)) {
    await page.goto(`#/mines/${path}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});
