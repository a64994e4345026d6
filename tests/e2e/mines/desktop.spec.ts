import { expect, test } from '../../support/fixtures';
import { typeKey } from '../../support/keys';
import {
  button,
  cellNamed,
  deduce,
  figure,
  heading,
  minefield,
  statesOnScreen,
} from '../../support/mines';
import { colourOf, pressedCells } from '../../support/pixels';
import { centreOf } from '../../support/touch';
import { openYard, prefer } from './yard';

test.use({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });

const expectCell = (page, label) =>
  expect(cellNamed(page, label.split(',')[0])).toHaveAccessibleName(label);

const cursorCell = (page) =>
  minefield(page).evaluate((grid) => grid.ariaActiveDescendantElement?.ariaLabel.split(',')[0]);

test('left digs, right and Shift flag, and a hidden cell lights under the pointer', async ({
  page,
}) => {
  await openYard(page);
  const colour = () => colourOf(cellNamed(page, 'E1'));
  const unlit = await colour();
  await cellNamed(page, 'E1').hover();
  expect(await colour()).not.toEqual(unlit);
  await cellNamed(page, 'E1').click();
  await cellNamed(page, 'D1').click({ button: 'right' });
  await cellNamed(page, 'D2').click({ modifiers: ['Shift'] });
  await cellNamed(page, 'D2').click();
  for (const label of ['E1, 2', 'D1, flag', 'D2, flag']) await expectCell(page, label);
  await cellNamed(page, 'D1').click({ button: 'right' });
  await expectCell(page, 'D1, hidden');
});

for (const buttons of [['middle'], ['left', 'right'], ['right', 'left']] as const) {
  test(`${buttons.join(' and ')} chords`, async ({ page }) => {
    await openYard(page);
    for (const name of ['D2', 'B4']) await cellNamed(page, name).click({ button: 'right' });
    await cellNamed(page, 'C3').hover();
    for (const button of buttons) await page.mouse.down({ button });
    await expect.poll(() => pressedCells(page)).toEqual(['D3', 'C4', 'D4']);
    for (const button of buttons) await page.mouse.up({ button });
    await expectCell(page, 'D3, 2');
  });
}

async function moveTo(page, name, aside = 0) {
  const { x, y } = await centreOf(cellNamed(page, name));
  await page.mouse.move(x + aside, y, { steps: 3 });
}

test('a press follows the pointer, acts where it is released, and not off the board', async ({
  page,
}) => {
  await openYard(page);
  const { mouse } = page;
  await moveTo(page, 'E1');
  await mouse.down();
  await moveTo(page, 'E1', 12);
  await mouse.up();
  await expectCell(page, 'E1, 2');

  await moveTo(page, 'D1');
  await mouse.down();
  await moveTo(page, 'E2');
  await expect.poll(() => pressedCells(page)).toEqual(['E2']);
  await mouse.up();
  await expectCell(page, 'E2, 2');

  await moveTo(page, 'D1');
  await mouse.down();
  await mouse.move(5, 400, { steps: 3 });
  await expect.poll(() => pressedCells(page)).toEqual([]);
  await mouse.up();
  await expectCell(page, 'D1, hidden');
});

for (const releases of [
  ['left', 'right'],
  ['right', 'left'],
] as const) {
  test(`right flags, then left joins and chords elsewhere, with ${releases[0]} up first`, async ({
    page,
  }) => {
    await openYard(page);
    await cellNamed(page, 'B4').click({ button: 'right' });
    await moveTo(page, 'D2');
    await page.mouse.down({ button: 'right' });
    if (releases[0] === 'left') await moveTo(page, 'C2');
    await page.mouse.down({ button: 'left' });
    await moveTo(page, 'C3');
    await expect.poll(() => pressedCells(page)).toEqual(['D3', 'C4', 'D4']);
    for (const button of releases) await page.mouse.up({ button });
    for (const label of ['D2, flag', 'D3, 2']) await expectCell(page, label);
  });
}

test('a zoomed board pans with the middle button, or from an empty cell', async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 500 });
  const untouched = await openYard(page);
  for (const [button, name] of [
    ['middle', 'D3'],
    ['left', 'B2'],
  ]) {
    for (const key of ['+', '+', 'Home', 'PageUp']) await page.keyboard.press(key);
    const { x, y } = await centreOf(cellNamed(page, name));
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    await page.mouse.move(x, y - 70, { steps: 3 });
    await page.mouse.up({ button });
    expect((await centreOf(cellNamed(page, name))).y).toBeCloseTo(y - 70, 0);
  }
  expect(await statesOnScreen(page)).toEqual(untouched);
});

test('a letter key goes by its letter if that is Latin, and otherwise by its place', async ({
  page,
}) => {
  await openYard(page);
  for (const [key, code, pressed] of [
    ['а', 'KeyF', true],
    ['u', 'KeyF', true],
    ['f', 'KeyY', false],
  ]) {
    await typeKey(page, key, code);
    await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', `${pressed}`);
  }
  await typeKey(page, 'פ', 'KeyP');
  await expect(heading(page, 'Paused')).toBeVisible();
});

test('a click with no pointer, as a screen reader sends, digs', async ({ page }) => {
  await openYard(page);
  await cellNamed(page, 'E1').dispatchEvent('click');
  await expectCell(page, 'E1, 2');
});

test('a level is played by keys alone, and each move is told', async ({ page }) => {
  await page.goto('#/mines/level/1');
  await statesOnScreen(page);
  const { keyboard } = page;
  await keyboard.press('f');
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'true');
  await keyboard.press('f');

  async function goTo(name) {
    if (!(await cursorCell(page))) for (const key of ['Home', 'PageUp']) await keyboard.press(key);
    const from = await cursorCell(page);
    for (const [by, back, forth] of [
      [name.charCodeAt(0) - from.charCodeAt(0), 'ArrowLeft', 'ArrowRight'],
      [name.slice(1) - from.slice(1), 'ArrowUp', 'ArrowDown'],
    ]) {
      for (let step = 0; step < Math.abs(by); step++) await keyboard.press(by < 0 ? back : forth);
    }
    expect(await cursorCell(page)).toBe(name);
  }
  const [mine] = (await deduce(page)).mines;
  await goTo(mine);
  await keyboard.press('f');
  await expect(page.getByRole('status')).toHaveText(`${mine} flagged.`);
  await keyboard.press('h');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await keyboard.press('Escape');

  for (let turn = 0, safe; ([safe] = (await deduce(page)).safe), safe; turn++) {
    await goTo(safe);
    await keyboard.press(turn % 2 ? 'Enter' : 'Space');
    await expect(page.getByRole('status')).toHaveText(/^\d+ cells? opened|^Cleared/);
  }
  await expect(page.getByRole('region', { name: 'Cleared' })).toBeFocused();
  await keyboard.press('r');
  await expect(heading(page, 'Cleared')).toBeHidden();
});

test('the grid is one tab stop, C chords, Q questions, and R asks first', async ({ page }) => {
  await prefer(page, { 'mines.questionMarks': true });
  const fresh = await openYard(page);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('link', { name: 'Settings' }).focus();
  await type('Tab');
  await expect(minefield(page)).toBeFocused();
  await expect(page.locator('[data-overlay=cursor]')).toBeVisible();
  await type('ArrowRight', 'ArrowRight', 'ArrowRight', 'q', 'ArrowDown', 'f');
  await type('ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'f', 'ArrowUp', 'ArrowRight', 'c');
  await expectCell(page, 'D1, question');
  await expectCell(page, 'D3, 2');
  await type('Tab');
  await expect(button(page, 'Pause')).toBeFocused();
  await type('r');
  await expectCell(page, 'D3, 2');
  await type('r');
  await expect.poll(() => statesOnScreen(page)).toEqual(fresh);
});

test('wheel, trackpad, buttons and keys zoom and pan', async ({ page }) => {
  await page.goto('#/mines/free/30x16/99');
  const untouched = await statesOnScreen(page);
  const box = () => cellNamed(page, 'P8').boundingBox();
  const width = async () => (await box()).width;
  const fitted = await width();

  const pointer = await centreOf(cellNamed(page, 'P8'));
  await page.mouse.move(pointer.x, pointer.y);
  await page.mouse.wheel(0, -120);
  await expect.poll(width).toBeCloseTo(fitted * 1.2, 0);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -30);
  await page.keyboard.up('Control');
  await expect.poll(width).toBeGreaterThan(fitted * 1.5);
  const { x } = await box();
  await page.mouse.wheel(25, 4);
  await expect.poll(async () => (await box()).x).toBeCloseTo(x - 25, 0);

  for (const [zoomIn, zoomOut, fit] of [
    ['Zoom in', 'Zoom out', 'Fit'].map((name) => () => button(page, name).click()),
    ['+', '-', '0'].map((key) => () => page.keyboard.press(key)),
  ]) {
    await fit();
    await expect.poll(width).toBe(fitted);
    await zoomIn();
    await zoomIn();
    const zoomed = await width();
    await zoomOut();
    await expect.poll(width).toBeLessThan(zoomed);
    expect(await width()).toBeGreaterThan(fitted);
  }
  expect(await statesOnScreen(page)).toEqual(untouched);
});

test('a huge board opens playable on its opening, and follows the cursor and a hint', async ({
  page,
}) => {
  await page.goto('#/mines/free/100x100/1800');
  const opening = page.getByRole('gridcell', { name: /empty/ }).first();
  expect((await opening.boundingBox()).width).toBeGreaterThanOrEqual(24);
  await expect(figure(page, 'Mines left')).toHaveText('1800');
  for (const key of ['End', 'PageDown']) await page.keyboard.press(key);
  await expect(cellNamed(page, 'CV100')).toBeInViewport({ ratio: 1 });
  for (const key of ['Home', 'PageUp']) await page.keyboard.press(key);
  await expect(cellNamed(page, 'A1')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('h');
  await expect(page.locator('[data-mark=clues]').first()).toBeInViewport({ ratio: 1 });
});
