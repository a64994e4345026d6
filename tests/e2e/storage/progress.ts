import { expect } from '../../support/fixtures';
import { loggedKinds, savedMoveCounts } from '../../support/database';
import * as mines from '../../support/mines';
import { clearedLevels, seedResults } from '../../support/seededProgress';

export async function openLevel(page, level, origin = '') {
  await page.goto(`${origin}#/mines/level/${level}`);
  await expect(mines.heading(page, `Level ${level}`)).toBeVisible();
  return mines.statesOnScreen(page);
}

async function beginLevel2(page, origin = '') {
  await openLevel(page, 2, origin);
  await mines.digSafely(page, 2);
  await expect.poll(() => savedMoveCounts(page)).toEqual([2]);
  expect(await loggedKinds(page)).toEqual(['level/1']);
  return mines.statesOnScreen(page);
}

/** Clears level 1 and makes two moves in level 2, and gives that board once both are stored. */
export async function makeProgress(page, origin = '') {
  await openLevel(page, 1, origin);
  await mines.clearBoard(page);
  return beginLevel2(page, origin);
}

/** As `makeProgress`, in a new profile, but the win is put in the log and has no moves. */
export async function seedProgress(page) {
  await seedResults(page, clearedLevels(1));
  return beginLevel2(page);
}

/** Starts the app afresh, and finds level 1's stars and the given board in level 2. */
export async function expectProgress(page, board, origin = '') {
  await page.goto('about:blank');
  await page.goto(`${origin}#/mines/levels`);
  await expect(page.getByRole('link', { name: /^Level 1, .* stars$/ })).toBeVisible();
  expect(await openLevel(page, 2, origin)).toEqual(board);
}

export const notice = (page) => page.getByRole('complementary', { name: 'Notice' });
