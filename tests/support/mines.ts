// Plays Mines as a person does: from the labels of the cells on screen, and nothing else.
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { encodeBoard } from '../../src/mines/formats/shareCode';
import { boardFromRows } from '../../src/mines/rules/board';
import { cellName } from '../../src/mines/rules/field';
import { FLAG, HIDDEN } from '../../src/mines/rules/position';
import { oddsOf } from '../../src/mines/solver/odds/odds';
import { waitBeforeTapping } from './unhurried';

export const minefield = (page) => page.getByRole('grid', { name: 'Minefield' });

/** The cell with a name such as "C3", whatever its state. */
export const cellNamed = (page, name) => page.locator(`[role=gridcell][aria-label^="${name},"]`);

export const figure = (page, label) => page.getByLabel(label, { exact: true });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses a button or a link of a finished game, behind More if the result has no room for it. */
export async function goOn(page, name) {
  const control = button(page, name).or(page.getByRole('link', { name, exact: true }));
  await expect(page.getByRole('heading', { name: /^(Cleared|Game over|More)$/ })).toBeVisible();
  if (!(await control.isVisible())) await button(page, 'More').click();
  await control.click();
}

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** The address of a board given as rows of `*` and `.`, with its start as `[x, y]` or null. */
export const boardAddress = (rows, start) =>
  `#/mines/board/${encodeBoard(boardFromRows(rows, start))}`;

/** Runs in the page. Each row's states as shown: 'hidden', 'flag', 'empty', '2' and so on. */
export const statesInPage = () =>
  Array.from(document.querySelectorAll('[role=grid] [role=row]'), (row) =>
    Array.from(row.children, (cell) => cell.ariaLabel.split(', ')[1]),
  );

export async function statesOnScreen(page) {
  await page.locator('[role=gridcell]').first().waitFor();
  return page.evaluate(statesInPage);
}

/** The names of the hidden cells that the screen proves safe, proves to be mines, or leaves open. */
export async function deduce(page) {
  const rows = await statesOnScreen(page);
  const [count, total] = (await figure(page, 'Mines left').textContent()).split('/').map(Number);
  const marked = rows.flat().filter((state) => state === 'flag' || state === 'mine').length;
  return deduceFrom(rows, total ?? count + marked);
}

export function deduceFrom(rows, mineCount) {
  const states = rows.flat();
  const valueOf = (state) => ({ empty: 0, mine: FLAG })[state] ?? (Number(state) || HIDDEN);
  const size = { width: rows[0].length, height: rows.length };
  const { probabilities } = oddsOf({
    ...size,
    mineCount,
    cells: Int8Array.from(states, valueOf),
  });
  const hiddenWhere = (matches) =>
    states.flatMap((state, cell) =>
      state === 'hidden' && matches(probabilities[cell]) ? [cellName(size, cell)] : [],
    );
  return {
    safe: hiddenWhere((chance) => chance === 0),
    mines: hiddenWhere((chance) => chance === 1),
    unknown: hiddenWhere((chance) => chance > 0 && chance < 1),
  };
}

/** Runs in the page. */
function aimAt(name, waitBeforeTapping) {
  const cell = document.querySelector(`[role=gridcell][aria-label^="${name},"]`);
  const { x, y, width, height } = cell.getBoundingClientRect();
  return {
    x: x + width / 2,
    y: y + height / 2,
    hidden: cell.ariaLabel.endsWith('hidden'),
    touch: navigator.maxTouchPoints > 0,
    wait: waitBeforeTapping(cell),
  };
}

/** Taps a cell, or clicks it where there is no touch screen. Quicker than a locator's own tap. */
export async function press(page, name, { onlyIfHidden = false } = {}) {
  const aim = () => page.evaluate(`(${aimAt})('${name}', ${waitBeforeTapping})`);
  let found = await aim();
  if (found.wait > 0) found = await setTimeout(found.wait).then(aim);
  if (onlyIfHidden && !found.hidden) return false;
  await (found.touch ? page.touchscreen.tap(found.x, found.y) : page.mouse.click(found.x, found.y));
  return true;
}

/** Digs proven cells until `count` have been dug or none is left. Gives how many it dug. */
export async function digSafely(page, count = Infinity) {
  let dug = 0;
  while (dug < count) {
    const { safe } = await deduce(page);
    if (safe.length === 0) break;
    for (const name of safe) {
      if (dug < count && (await press(page, name, { onlyIfHidden: true }))) dug++;
    }
    await expect(cellNamed(page, safe[0])).not.toHaveAccessibleName(/hidden/);
  }
  return dug;
}

/** Clears a no-guess board by logic alone. */
export async function clearBoard(page) {
  await digSafely(page);
  await expect(heading(page, 'Cleared')).toBeVisible();
}

/** Plays on until a mine can be proven, and gives its name. */
export async function findMine(page) {
  for (;;) {
    const { mines } = await deduce(page);
    if (mines.length > 0) return mines[0];
    expect(await digSafely(page, 1)).toBe(1);
  }
}

/** Digs proven mines until the last life is gone. */
export async function loseGame(page) {
  await statesOnScreen(page);
  for (let lives = Number(await figure(page, 'Lives').textContent()); lives > 0; lives--) {
    await press(page, await findMine(page));
    await expect(figure(page, 'Lives')).toHaveText(String(lives - 1));
  }
  await expect(heading(page, 'Game over')).toBeVisible();
}
