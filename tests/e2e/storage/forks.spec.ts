import { chooseBackup, exportBackup, importBackup } from '../../support/backup';
import * as blocks from '../../support/blocks';
import { loggedKinds, savedMoveCounts, storedIn } from '../../support/database';
import { lockDatabase } from '../../support/faults';
import { expect, expectAccessible, test as base } from '../../support/fixtures';
import * as mines from '../../support/mines';
import * as tiles from '../../support/tiles';
import { openLevel } from './progress';

const { button, figure } = mines;
const OPTIONS = { serviceWorkers: 'block', reducedMotion: 'reduce' } as const;

const test = base.extend({
  async other({ browser, baseURL }, use) {
    const context = await browser.newContext({ ...OPTIONS, baseURL });
    await use(await context.newPage());
    await context.close();
  },
});
test.use(OPTIONS);

const carry = async (from, to) => importBackup(to, await exportBackup(from));

async function preview(from, to) {
  await chooseBackup(to, await exportBackup(from));
  return to.getByRole('dialog');
}

async function confirm(page) {
  await button(page.getByRole('dialog'), 'Import').click();
  await page.getByText('The backup has been imported.').waitFor();
}

async function fork(a, b) {
  await openLevel(a, 1);
  await mines.digSafely(a, 1);
  await carry(a, b);
  for (const page of [a, b]) await openLevel(page, 1);
}

test(
  'the further game carries on, and the other can be brought back',
  { tag: '@long' },
  async ({ page, other }) => {
    await fork(page, other);
    await mines.digSafely(other, 5);
    const further = await mines.statesOnScreen(other);
    await mines.cellNamed(page, await mines.findMine(page)).click({ button: 'right' });
    const lesser = await mines.statesOnScreen(page);

    await expect(await preview(page, other)).toContainText('Mines: 1 spare game');
    await confirm(other);
    expect(await openLevel(other, 1)).toEqual(further);

    await expect(await preview(other, page)).toContainText('1 game in progress here will give way');
    await confirm(page);
    expect(await openLevel(page, 1)).toEqual(further);
    await expect(await preview(other, page)).toContainText('nothing new to add');
    await button(page, 'Done').click();
    const spare = page.getByRole('group', { name: 'Mines, Level 1' });
    await expectAccessible(page);
    await button(spare, 'Bring back').click();
    await expect(spare).toContainText('6 moves');
    expect(await openLevel(page, 1)).toEqual(lesser);
  },
);

test(
  'a game that is lost here and won there keeps both endings, and its stars',
  { tag: '@long' },
  async ({ page, other }) => {
    await fork(page, other);
    await mines.loseGame(other);
    await mines.clearBoard(page);
    await expect(await preview(page, other)).toContainText('Both endings are kept');
    await confirm(other);
    expect(await loggedKinds(other)).toEqual(['level/1', 'level/1']);
    await openLevel(other, 2);
    await other.goto('#/stats');
    await other.getByRole('link', { name: 'Review' }).first().click();
    await expect(figure(other, 'mistake moves')).toHaveText('0');
    await expect(figure(other, 'proven moves')).not.toHaveText('0');
  },
);

test(
  'Blocks that is given up there goes on here, and a game with no moves keeps none out',
  { tag: '@long' },
  async ({ page, other }) => {
    await blocks.startHeld(page);
    await blocks.pressAll(page, ['Space', 'p']);
    const scoreThere = await figure(page, 'Score').textContent();
    await blocks.startHeld(other);
    await other.keyboard.press('p');
    await carry(page, other);

    await other.goto('#/blocks');
    await expect(figure(other, 'Score')).toHaveText(scoreThere);
    await button(other, 'Resume').click();
    await blocks.runFrames(other, 100);
    await blocks.pressAll(other, ['Space', 'Space', 'p']);
    const score = await figure(other, 'Score').textContent();

    await page.goto('#/blocks');
    await button(page, 'Resume').click();
    await blocks.runFrames(page, 400);
    await blocks.pressAll(page, ['Space', 'Space', 'Space', 'p']);
    await button(page, 'Restart').click();
    await button(page, 'Give up').click();
    await carry(page, other);
    await other.goto('#/blocks');
    await expect(figure(other, 'Score')).toHaveText(score);
    await button(other, 'Restart').click();
    await button(other, 'Give up').click();
    await expect
      .poll(async () => (await storedIn(other, 'results')).map((each) => `${each.score}`))
      .toContain(score);
  },
);

test(
  'an import brings its own clock, and leaves flag mode and Last game as they are',
  { tag: '@long' },
  async ({ page, other }) => {
    await fork(page, other);
    await button(other, 'Pause').click();
    await other.goto('#/tiles');
    await tiles.moveAnyTile(other);
    const last = await tiles.positionOn(other);
    await button(other, 'New game').click();
    await mines.digSafely(page, 2);
    await button(page, 'Flag mode').click();
    await page.goto('#/tiles');
    await tiles.moveAnyTile(page);
    const carried = await tiles.positionOn(page);
    await carry(page, other);

    await other.reload();
    await openLevel(other, 1);
    await expect(button(other, 'Flag mode')).toHaveAttribute('aria-pressed', 'false');
    await other.goto('#/tiles');
    for (const position of [last, carried]) {
      await button(other, 'Last game').click();
      await tiles.expectPosition(other, position);
    }
  },
);

test('a win is stored though the page is closed before the database has had a turn', async ({
  page,
  context,
}) => {
  await openLevel(page, 1);
  await mines.digSafely(page, 1);
  await expect.poll(() => savedMoveCounts(page)).toEqual([1]);
  const unlock = await lockDatabase(page);
  await mines.clearBoard(page);
  await page.close();
  await unlock();

  const next = await context.newPage();
  await next.goto('#/');
  await expect(next.getByRole('link', { name: /^Play Level 2/ })).toBeVisible();
  expect([await loggedKinds(next), await savedMoveCounts(next)]).toEqual([['level/1'], []]);
});
