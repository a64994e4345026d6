import { loggedKinds, savedMoveCounts, storedIn } from '../../support/database';
import { crash } from '../../support/faults';
import { expect, test } from '../../support/fixtures';
import * as mines from '../../support/mines';
import { seedProgress, openLevel } from './progress';

const { button, figure, statesOnScreen } = mines;

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

test('a reload undoes no mine and refunds no hint, and its clock runs on', async ({ page }) => {
  await page.clock.install();
  await openLevel(page, 1);
  await mines.press(page, await mines.findMine(page));
  await page.clock.fastForward(65_000);
  await button(page, 'Hint').click();
  await expect(figure(page, 'Hints left')).toHaveText('2');
  await expect
    .poll(async () => (await storedIn(page, 'saves'))[0].record.moves.at(-1).action)
    .toBe('hint');
  const board = await statesOnScreen(page);

  await page.reload();
  expect(await statesOnScreen(page)).toEqual(board);
  await expect(figure(page, 'Lives')).toHaveText('2');
  await expect(figure(page, 'Hints left')).toHaveText('2');
  await expect(figure(page, 'Time')).toHaveText(/^1:\d\d$/);
  await page.clock.fastForward(60_000);
  await expect(figure(page, 'Time')).toHaveText(/^2:\d\d$/);
});

test('each address keeps its own game, and home continues the latest', async ({ page }) => {
  const boards = new Map();
  const shared = mines.boardAddress(['..*.....', '.*..*..*', '........', '........'], [0, 3]);
  for (const address of ['#/mines/level/1', '#/mines/daily', shared, '#/mines/free/16x16/40']) {
    await page.goto('#/');
    await mines.heading(page, 'Surefoot').waitFor();
    await page.goto(address);
    await mines.digSafely(page, 1);
    boards.set(address, await statesOnScreen(page));
  }
  await expect.poll(() => savedMoveCounts(page)).toEqual([1, 1, 1, 1]);

  for (const [address, board] of boards) {
    await page.goto('about:blank');
    await page.goto(address);
    expect(await statesOnScreen(page)).toEqual(board);
  }
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'Continue Intermediate' })).toBeVisible();
});

test('results from two tabs both count, and each tab sees the other’s', async ({
  page,
  context,
}) => {
  const [other, map] = [await context.newPage(), await context.newPage()];
  await map.goto('#/mines/levels');
  await openLevel(page, 1);
  await other.goto('#/mines/free/9x9/10');
  await Promise.all([mines.clearBoard(page), mines.clearBoard(other)]);

  await expect(map.getByRole('link', { name: /^Level 1, .* stars$/ })).toBeVisible();
  await expect
    .poll(async () => (await loggedKinds(map)).sort())
    .toEqual(['free/9x9/10', 'level/1']);
  await openLevel(other, 2);
  await page.goto('#/stats');
  await expect(page.getByRole('radio', { name: 'Beginner' })).toBeVisible();
});

test('two tabs on one game follow each other, and it is counted once', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openLevel(page, 1);
  const fresh = await openLevel(other, 1);
  for (const [mover, watcher] of [
    [page, other],
    [other, page],
  ]) {
    await mines.digSafely(mover, 1);
    await expect.poll(() => statesOnScreen(watcher)).toEqual(await statesOnScreen(mover));
  }
  await mines.clearBoard(page);
  await expect.poll(() => statesOnScreen(other)).toEqual(fresh);
  expect([await loggedKinds(page), await savedMoveCounts(page)]).toEqual([['level/1'], []]);
});

test('a game of over a hundred moves is followed by another tab, and outlasts a crash', async ({
  page,
  context,
}) => {
  await page.goto(mines.boardAddress(['.*.*.', '.....', '.....'], [0, 2]));
  await statesOnScreen(page);
  for (const key of ['Home', 'PageUp', ...Array(98).fill('f')]) await page.keyboard.press(key);
  await expect.poll(() => savedMoveCounts(page)).toEqual([98]);

  const other = await context.newPage();
  await other.goto(page.url());
  for (const state of ['flag', 'hidden', 'flag', 'hidden', 'flag']) {
    await page.keyboard.press('f');
    await expect(mines.cellNamed(other, 'A1')).toHaveAccessibleName(`A1, ${state}`);
  }
  await other.close();

  const address = page.url();
  const next = await crash(page);
  await next.goto(address);
  await expect(mines.cellNamed(next, 'A1')).toHaveAccessibleName('A1, flag');
  expect(await savedMoveCounts(next)).toEqual([103]);
});

test('a stale tab cannot overwrite a newer save, and is given it', async ({ page, context }) => {
  await seedProgress(page);
  const stale = await context.newPage();
  // A tab that the system has frozen hears nothing from the others.
  await stale.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  const old = await openLevel(stale, 2);
  await mines.digSafely(page, 3);
  await expect.poll(() => savedMoveCounts(page)).toEqual([5]);
  const newer = await statesOnScreen(page);
  expect(await statesOnScreen(stale)).toEqual(old);

  await stale
    .getByRole('gridcell', { name: /hidden/ })
    .last()
    .click({ button: 'right' });
  await expect.poll(() => statesOnScreen(stale)).toEqual(newer);
  expect(await savedMoveCounts(page)).toEqual([5]);
});
