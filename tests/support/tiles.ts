import { expect } from '@playwright/test';
import { storedIn } from './database';
import { button, heading } from './mines';

/** Four moves from solved: tap 4 and then 8, or press Up, Up, Left, Left. */
export const NEARLY_SOLVED = '0,2,3,1,5,6,4,7,8';

/** Only the last two rows are mixed: beyond proof on any machine, yet short enough to play. */
export const UNPROVABLE_5X5 = '1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,20,19,18,17,16,24,23,22,21,0';

export { button, heading };
export const figure = (page, name) => page.getByRole('group', { name, exact: true });
export const tile = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}, row`) });

/** The board as a screen reader has it, in the form of an address. */
export async function positionOn(page) {
  await tile(page, 1).waitFor();
  return figure(page, 'Tiles').evaluate((board) =>
    [...board.querySelectorAll(':scope > :not([aria-hidden])')]
      .map((item) => parseInt(item.getAttribute('aria-label') ?? '0'))
      .join(),
  );
}

export const expectPosition = (page, position) =>
  expect.poll(() => positionOn(page)).toBe(position);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Makes one move, whatever the shuffle. */
export async function moveAnyTile(page) {
  await figure(page, 'Tiles').locator('[tabindex="0"]').first().click();
}

/** Resolves once the database holds a game with this many pushes. */
export function untilSaved(page, pushCount) {
  const savedCounts = async () =>
    (await storedIn(page, 'saves')).map(({ pushes }) => pushes?.length);
  return expect.poll(savedCounts).toContain(pushCount);
}

export async function openStats(page) {
  await page.goto('#/stats');
  await page.getByRole('radio', { name: 'Tiles' }).check();
}
