import { expect, PHONE, test } from '../../support/fixtures';
import { typeKey } from '../../support/keys';
import {
  button,
  expectPosition,
  figure,
  heading,
  NEARLY_SOLVED,
  positionOn,
  press,
  tile,
  untilSaved,
} from '../../support/tiles';
import { centreOf, touchscreen } from '../../support/touch';

const ADDRESS = `#/tiles/board/${NEARLY_SOLVED}`;
const SOLVED = '1,2,3,4,5,6,7,8,0';

const isRinged = (locator) =>
  locator.evaluate(
    (element) =>
      getComputedStyle(element, '::before').opacity === '1' &&
      getComputedStyle(element.firstElementChild).borderRadius === '50%',
  );

test.describe('by touch', () => {
  test.use(PHONE);

  test('a game is resumed, undone, solved and replayed offline', async ({ page, openOffline }) => {
    await openOffline(ADDRESS);
    await tile(page, 4).tap();
    await expect(figure(page, 'Moves')).toHaveText('2');
    await expect(page).toHaveTitle(/2 moves/);
    await untilSaved(page, 1);

    await page.reload();
    await expectPosition(page, '1,2,3,4,5,6,0,7,8');
    await button(page, 'Undo').tap();
    await expectPosition(page, NEARLY_SOLVED);
    await expect(button(page, 'Undo')).toBeDisabled();
    await button(page, 'Redo').tap();
    // Low on the tile, where the result's arrival must not put a button under the finger.
    await tile(page, 8).tap({ position: { x: 60, y: 110 } });
    await expect(heading(page, 'Solved')).toBeVisible();
    const result = page.getByRole('region', { name: 'Solved' });
    await expect(result).toContainText(/Perfect!.*Moves4Time0:\d\d\.\dFewest possible4/);

    await button(page, 'Replay').tap();
    await expect(button(page, 'Play')).toBeVisible();
    await expectPosition(page, SOLVED);
    await button(page, 'Step back').tap();
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 2 of 4');
    await button(page, 'Step back').tap();
    await expectPosition(page, NEARLY_SOLVED);
    await expect(figure(page, 'Moves')).toHaveText('0');
    await button(page, 'Close').tap();
    await expect(result).toBeVisible();
  });

  test('tiles follow a swipe, and go back if it stops short', async ({ page }) => {
    await page.goto(ADDRESS);
    const finger = await touchscreen(page);
    const from = await centreOf(tile(page, 4));
    const neighbour = await centreOf(tile(page, 1));
    const heightOfNeighbour = async () =>
      Math.round(neighbour.y - (await centreOf(tile(page, 1))).y);

    finger.advance(0);
    await finger.down(from);
    await expect.poll(() => isRinged(tile(page, 4))).toBe(true);
    await finger.move({ x: from.x + 5, y: from.y - 25 });
    await expect.poll(heightOfNeighbour).toBe(25);
    finger.advance(600);
    await finger.up();
    await expect.poll(heightOfNeighbour).toBe(0);
    expect(await positionOn(page)).toBe(NEARLY_SOLVED);

    await finger.down(from);
    await finger.move({ x: from.x, y: from.y - 80 });
    finger.advance(600);
    await finger.up();
    await expectPosition(page, '1,2,3,4,5,6,0,7,8');

    // A short flick counts, wherever it starts.
    const elsewhere = await centreOf(tile(page, 3));
    await finger.down(elsewhere);
    await finger.move({ x: elsewhere.x - 25, y: elsewhere.y });
    finger.advance(60);
    await finger.up();
    await expectPosition(page, '1,2,3,4,5,6,7,0,8');
  });

  test('a tap that rolls is a tap, and a pinch is no move', async ({ page }) => {
    await page.goto(ADDRESS);
    const fingers = await touchscreen(page);
    const [four, two] = [await centreOf(tile(page, 4)), await centreOf(tile(page, 2))];
    const above = { x: two.x, y: two.y - 110 };
    for (const [second, firstMoves] of [
      [two, 17],
      [two, 0],
      [above, 17],
    ]) {
      fingers.advance(500);
      await fingers.down(four, 0);
      fingers.advance(70);
      await fingers.down(second, 1);
      if (firstMoves) await fingers.move({ x: four.x, y: four.y + firstMoves }, 0);
      await fingers.move({ x: second.x + 5, y: second.y - 40 + firstMoves }, 1);
      await fingers.up(0);
      await fingers.up(1);
      expect(await positionOn(page)).toBe(NEARLY_SOLVED);
    }

    await fingers.down(four);
    await fingers.move({ x: four.x - 17, y: four.y });
    await fingers.up();
    await expectPosition(page, '1,2,3,4,5,6,0,7,8');
  });

  test('two overlapping taps both count', async ({ page }) => {
    await page.goto(ADDRESS);
    const fingers = await touchscreen(page);
    const [first, second] = [await centreOf(tile(page, 4)), await centreOf(tile(page, 7))];
    await fingers.down(first, 0);
    await fingers.down(second, 1);
    await fingers.up(0);
    await fingers.up(1);
    await expectPosition(page, '1,2,3,4,5,6,7,0,8');
  });
});

test('by keyboard, a game is resumed, undone, solved and replayed offline', async ({
  page,
  openOffline,
}) => {
  await openOffline(ADDRESS);
  await expectPosition(page, NEARLY_SOLVED);
  await press(page, 'ArrowRight', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowUp');
  await expect(figure(page, 'Moves')).toHaveText('2');
  await expect(page.getByRole('status').last()).toHaveText('Moved 4. Gap at row 3, column 1.');
  await untilSaved(page, 2);

  await page.reload();
  await expect(figure(page, 'Moves')).toHaveText('2');
  await press(page, 'z', 'Control+z');
  await expectPosition(page, NEARLY_SOLVED);
  await press(page, 'y', 'Control+Shift+z', 'ArrowLeft', 'ArrowLeft');
  await expect(heading(page, 'Solved')).toBeVisible();
  await press(page, 'ArrowRight');
  expect(await positionOn(page)).toBe(SOLVED);

  await button(page, 'Replay').press('Enter');
  await expect(heading(page, 'Replay')).toBeVisible();
  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await expectPosition(page, NEARLY_SOLVED);
  await button(page, 'Play').press('Enter');
  await expectPosition(page, SOLVED);
});

test('the focus and the pointer ring a tile, and the focus stays with it', async ({ page }) => {
  await page.goto(ADDRESS);
  await tile(page, 3).focus();
  await press(page, 'Tab');
  await expect(tile(page, 1)).toBeFocused();
  expect(await isRinged(tile(page, 1))).toBe(true);
  for (const moves of ['1', '2', '3']) {
    await press(page, 'Enter');
    await expect(figure(page, 'Moves')).toHaveText(moves);
    await expect(tile(page, 1)).toBeFocused();
  }
  expect(await isRinged(tile(page, 6))).toBe(false);
  await tile(page, 6).hover();
  expect(await isRinged(tile(page, 6))).toBe(true);
});

test('a click that drifts is a click, and keys go by their place on a Russian keyboard', async ({
  page,
}) => {
  await page.goto(ADDRESS);
  const { x, y } = await centreOf(tile(page, 4));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 12, y);
  await page.mouse.up();
  await expectPosition(page, '1,2,3,4,5,6,0,7,8');
  await typeKey(page, 'я', 'KeyZ', { ctrlKey: true });
  await expectPosition(page, NEARLY_SOLVED);
  await typeKey(page, 'н', 'KeyY');
  await expect(figure(page, 'Moves')).toHaveText('2');
});

test('a right-click offers Undo, New game, and Replay once solved', async ({ page }) => {
  const item = (name) => page.getByRole('menuitem', { name });
  await page.goto(ADDRESS);
  await tile(page, 4).click();
  await tile(page, 7).click({ button: 'right' });
  await expect(item('Replay')).toBeDisabled();
  await press(page, 'ArrowDown');
  await expect(item('New game')).toBeFocused();
  await item('Undo').click();
  await expect(page.getByRole('menu')).toBeHidden();
  await expectPosition(page, NEARLY_SOLVED);

  await press(page, 'y', 'ArrowLeft', 'ArrowLeft');
  await tile(page, 1).click({ button: 'right' });
  await item('Replay').click();
  await expect(heading(page, 'Replay')).toBeVisible();
  await tile(page, 2).click({ button: 'right' });
  await item('New game').click();
  await expect(page).toHaveURL(/#\/tiles$/);
  await expect(button(page, 'Hint')).toBeEnabled();
  expect((await positionOn(page)).split(',')).toHaveLength(9);
});

test('a bad link says what is wrong', async ({ page }) => {
  await page.goto('#/tiles/board/1,2,3,4,5,6,8,7,0');
  await expect(page.getByRole('alert')).toContainText('cannot be solved');
  await page.goto('#/tiles/board/1,2,3');
  await expect(page.getByRole('alert')).toContainText('this one has 3');
  await page.getByRole('link', { name: 'Play Tiles' }).click();
  await expect(tile(page, 15)).toBeVisible();
});
