import { buildDatabase, QUICK_PARTITIONS } from '../../../src/tiles/solver/database';
import { shortestRoute } from '../../../src/tiles/solver/shortest';
import { storedIn } from '../../support/database';
import { expect, PHONE, test } from '../../support/fixtures';
import {
  button,
  expectPosition,
  figure,
  heading,
  moveAnyTile,
  NEARLY_SOLVED,
  openStats,
  positionOn,
  press,
  tile,
  untilSaved,
} from '../../support/tiles';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const KEY_FOR_STEP = { 1: 'ArrowLeft', '-1': 'ArrowRight', 3: 'ArrowUp', '-3': 'ArrowDown' };

async function open3x3(page) {
  await page.goto('#/tiles');
  await button(page, '3×3').click();
  await expect(tile(page, 9)).toBeHidden();
}

/** Solves the 3×3 board on screen as an expert would, without the game's help. */
async function solveUnaided(page) {
  const position = (await positionOn(page)).split(',').map(Number);
  const database = buildDatabase(QUICK_PARTITIONS[3], () => {});
  const gaps = [position.indexOf(0), ...shortestRoute(position, database, () => false)];
  await press(page, ...gaps.slice(1).map((cell, index) => KEY_FOR_STEP[cell - gaps[index]]));
  await expect(heading(page, 'Solved')).toBeVisible();
  return gaps.length - 1;
}

test('a solved shuffle sets records, and one with a hint before a reload does not', async ({
  page,
}) => {
  const stats = page.getByRole('region', { name: '3×3' });
  await open3x3(page);
  await button(page, 'Hint').click();
  await expect
    .poll(() => storedIn(page, 'saves'))
    .toContainEqual(expect.objectContaining({ assisted: true }));
  await page.reload();
  await expect(page.getByText('Assisted')).toBeVisible();
  await solveUnaided(page);
  await openStats(page);
  await expect(stats).toContainText(/1 game solvedBest time–.*Fewest moves–/);

  await page.goto('#/tiles');
  const moves = await solveUnaided(page);
  await expect(page.getByText('your best time and fewest moves yet')).toBeVisible();
  await openStats(page);
  await expect(stats).toContainText(new RegExp(`2 games solvedBest time0:.*Fewest moves${moves}A`));
});

test('each size and each link keeps its own game', async ({ page }) => {
  await page.goto('#/tiles');
  await moveAnyTile(page);
  const four = await positionOn(page);
  await button(page, '5×5').click();
  await tile(page, 24).waitFor();
  await moveAnyTile(page);
  const five = await positionOn(page);
  await page.goto(`#/tiles/board/${NEARLY_SOLVED}`);
  await expectPosition(page, NEARLY_SOLVED);
  await press(page, 'ArrowUp', 'ArrowUp');
  await untilSaved(page, 2);

  await page.reload();
  await expect(figure(page, 'Moves')).toHaveText('2');
  await page.goto('#/tiles');
  await expectPosition(page, five);
  await button(page, '4×4').click();
  await expectPosition(page, four);
});

test('New game can be taken back', async ({ page }) => {
  await page.goto('#/tiles');
  await moveAnyTile(page);
  const before = await positionOn(page);
  await button(page, 'New game').click();
  await expect(figure(page, 'Moves')).toHaveText('0');
  await button(page, 'Last game').click();
  await expectPosition(page, before);
  await untilSaved(page, 1);
  await page.reload();
  await expectPosition(page, before);
});

test('two tabs share one game, and it is counted once', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`#/tiles/board/${NEARLY_SOLVED}`);
    await expectPosition(tab, NEARLY_SOLVED);
  }
  await tile(page, 4).click();
  await expect(figure(other, 'Moves')).toHaveText('2');
  await tile(other, 8).click();
  await expect(heading(other, 'Solved')).toBeVisible();
  await expectPosition(page, NEARLY_SOLVED);
  await openStats(page);
  await expect(page.getByText('1 game solved')).toBeVisible();
});

test('Share gives a link to the start of the game', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/tiles');
  const start = await positionOn(page);
  await moveAnyTile(page);
  await button(page, 'Share').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectPosition(page, start);
});
