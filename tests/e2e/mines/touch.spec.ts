import { savedMoveCounts } from '../../support/database';
import { expect, PHONE, test } from '../../support/fixtures';
import { button, cellNamed, statesOnScreen } from '../../support/mines';
import { openSettings } from '../../support/modes';
import { pressedCells } from '../../support/pixels';
import { centreOf, touchscreen } from '../../support/touch';
import { freezeTime, openYard, prefer, recordVibrations } from './yard';

test.use({ ...PHONE, serviceWorkers: 'block' });

/** Opens the yard with time frozen, and gives fingers to touch its cells with. */
async function begin(page) {
  await page.clock.install();
  const untouched = await openYard(page);
  await freezeTime(page);
  const touch = await touchscreen(page);
  const wait = (ms) => (touch.advance(ms), page.clock.runFor(ms));
  const at = (name) => centreOf(cellNamed(page, name));
  async function pressFor(ms, name) {
    await touch.down(await at(name));
    await wait(ms);
    await touch.up();
    await wait(60);
  }
  const expectCell = (label) =>
    expect(cellNamed(page, label.split(',')[0])).toHaveAccessibleName(label);
  const expectUntouched = async () => expect(await statesOnScreen(page)).toEqual(untouched);
  await wait(1);
  return { touch, wait, at, pressFor, expectCell, expectUntouched };
}

/** Moves a finger, and waits until the page has had the event. */
async function slide(page, touch, point, id = 0) {
  await page.evaluate(() => {
    window.moved = new Promise((resolve) =>
      addEventListener('pointermove', resolve, { once: true }),
    );
  });
  await touch.move(point, id);
  await page.evaluate(() => window.moved.then(() => true));
}

test('a tap digs on release, on the cell first touched', async ({ page }) => {
  const { touch, wait, expectCell } = await begin(page);
  const { x, y, width } = await cellNamed(page, 'E1').boundingBox();
  await touch.down({ x: x + width - 3, y: y + 20 });
  await wait(100);
  await expectCell('E1, hidden');
  await touch.move({ x: x + width + 4, y: y + 20 });
  await touch.up();
  await expectCell('E1, 2');
  await expectCell('F1, hidden');
});

test('a hold flags once, with a ring and a vibration, and the click after it does nothing', async ({
  page,
}) => {
  const vibrations = await recordVibrations(page);
  const { touch, wait, at, expectCell } = await begin(page);
  await touch.down(await at('D1'));
  await wait(299);
  expect((await page.locator('[data-hold-ring]').boundingBox()).width).toBeGreaterThan(80);
  await expectCell('D1, hidden');
  await wait(1);
  await expectCell('D1, flag');
  await wait(900);
  await touch.up();
  await wait(900);
  await expectCell('D1, flag');
  expect(await vibrations()).toHaveLength(1);
});

test('a hold that ends in a context menu, as on Android, flags once too', async ({ page }) => {
  await openYard(page);
  const point = await centreOf(cellNamed(page, 'D1'));
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setEmitTouchEventsForMouse', {
    enabled: true,
    configuration: 'mobile',
  });
  await page.evaluate(() => addEventListener('contextmenu', (event) => (window.menu = event)));
  const mouse = (type) =>
    session.send('Input.emulateTouchFromMouseEvent', {
      type,
      x: Math.round(point.x),
      y: Math.round(point.y),
      button: 'left',
      clickCount: 1,
    });
  await page.evaluate(() => addEventListener('pointerup', () => (window.lifted = true)));
  await mouse('mousePressed');
  await expect.poll(() => page.evaluate(() => window.menu?.defaultPrevented)).toBe(true);
  await mouse('mouseReleased');
  await page.waitForFunction(() => window.lifted);
  await expect(cellNamed(page, 'D1')).toHaveAccessibleName('D1, flag');
});

test('the hold time is the player’s, and Flag mode swaps tap and hold', async ({ page }) => {
  await prefer(page, { holdTime: 700 });
  const { pressFor, expectCell } = await begin(page);
  await pressFor(650, 'E1');
  await expectCell('E1, 2');
  await button(page, 'Flag mode').tap();
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'true');
  await pressFor(50, 'D1');
  await expectCell('D1, flag');
  await pressFor(700, 'D1');
  await expectCell('D1, flag');
  await pressFor(700, 'E2');
  await expectCell('E2, 2');
});

test('a drag, a cancelled touch and a loss of focus change no cell', async ({ page }) => {
  const { touch, wait, at, expectUntouched } = await begin(page);
  const start = await at('E4');
  for (const interrupt of [
    async () => {
      await slide(page, touch, { x: start.x, y: start.y + 18 });
      await slide(page, touch, { x: start.x, y: start.y + 40 });
    },
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ]) {
    for (const length of [50, 900]) {
      await touch.down(start);
      await interrupt();
      await wait(length);
      await touch.up();
    }
  }
  await touch.down(start);
  await touch.cancel();
  await wait(900);
  await expectUntouched();
});

test('a quick touch that rolls in its cell is a tap, unless the board can pan', async ({
  page,
}) => {
  const { touch, wait, at, expectCell } = await begin(page);
  async function rollFor(ms, name) {
    const { x, y } = await at(name);
    await touch.down({ x, y: y - 8 });
    await slide(page, touch, { x, y: y + 9 });
    await wait(ms);
    await touch.up();
    await wait(500);
  }
  await rollFor(80, 'E1');
  await expectCell('E1, 2');
  await rollFor(900, 'E2');
  await page.keyboard.press('+');
  await rollFor(80, 'E2');
  await expectCell('E2, hidden');
});

test('a hold digs only on release, and one that turns into a pan or a pinch is no move', async ({
  page,
}) => {
  const { touch, wait, at, expectCell, expectUntouched } = await begin(page);
  await page.keyboard.press('+');
  for (const whileHeld of ['E4, flag', 'E4, hidden']) {
    for (const finger of [0, 1]) {
      const { x, y } = await at('E4');
      await touch.down({ x, y });
      await wait(350);
      await expectCell(whileHeld);
      if (finger) await touch.down({ x: x - 60, y }, finger);
      await slide(page, touch, { x: x - 60 * finger, y: y + 30 }, finger);
      if (finger) await touch.up(finger);
      await touch.up();
      await wait(500);
      await expectUntouched();
    }
    await page.keyboard.press('f');
  }
  expect(await savedMoveCounts(page)).toEqual([]);
});

test('a pinch is no move, though its second finger is on the caption or it spreads only a little', async ({
  page,
}) => {
  const { touch, wait, at, expectUntouched } = await begin(page);
  const caption = await centreOf(page.getByText('Shared board'));
  const width = async () => (await cellNamed(page, 'A1').boundingBox()).width;
  const fitted = await width();
  for (const [second, spread, length] of [
    [await at('E7'), 8, 60],
    [caption, -20, 60],
    [caption, -20, 600],
  ]) {
    const first = await at('E4');
    await touch.down(first, 0);
    await wait(70);
    await touch.down(second, 1);
    await touch.move({ x: second.x, y: second.y + spread }, 1);
    if (second !== caption) await touch.move({ x: first.x, y: first.y - spread }, 0);
    await wait(length);
    await touch.up(0);
    await touch.up(1);
    await wait(500);
    await expectUntouched();
    expect(await width()).toBeGreaterThan(fitted);
    await page.keyboard.press('0');
  }
});

test('alternating thumbs are two taps, and fingers that land together or linger are none', async ({
  page,
}) => {
  const { touch, wait, at, expectCell, expectUntouched } = await begin(page);
  async function overlap(apart, together) {
    await touch.down(await at('E1'), 0);
    await wait(apart);
    await touch.down(await at('B5'), 1);
    await wait(together);
    await touch.up(0);
    await touch.up(1);
    await wait(600);
  }
  await overlap(20, 60);
  await overlap(90, 400);
  await expectUntouched();
  await overlap(90, 60);
  await expectCell('E1, 2');
  await expectCell('B5, 3');
});

test('pressing a number previews its chord, and lifting makes it', async ({ page }) => {
  const { touch, wait, at, pressFor, expectCell } = await begin(page);
  await pressFor(300, 'D2');
  await pressFor(50, 'C3');
  await expectCell('D3, hidden');
  await pressFor(300, 'B4');
  await touch.down(await at('C3'));
  await wait(500);
  expect(await pressedCells(page)).toEqual(['D3', 'C4', 'D4']);
  await expectCell('D3, hidden');
  await touch.up();
  await expectCell('D3, 2');
  await expect(page.getByRole('status')).toHaveText('3 cells opened.');
});

test('a pinch zooms around the fingers, and one finger pans until an edge holds', async ({
  page,
}) => {
  const { touch, wait, at, expectUntouched } = await begin(page);
  const box = (name) => cellNamed(page, name).boundingBox();
  const fitted = await box('A1');
  const { x, y } = await at('E4');
  await touch.down({ x: x - 40, y }, 0);
  await touch.down({ x: x + 40, y }, 1);
  await slide(page, touch, { x: x - 60, y }, 0);
  await slide(page, touch, { x: x + 60, y }, 1);
  await touch.up(0);
  await touch.up(1);
  await wait(500);
  expect((await box('A1')).width).toBeCloseTo(fitted.width * 1.5, 0);
  expect((await at('E4')).x).toBeCloseTo(x, 0);

  await touch.down({ x: 20, y });
  await slide(page, touch, { x: 50, y });
  expect((await at('E4')).x).toBeCloseTo(x + 30, 0);
  await slide(page, touch, { x: 380, y });
  await touch.up();
  expect((await box('A1')).x).toBeGreaterThanOrEqual(0);
  expect((await box('A1')).x).toBeLessThan(12);
  await expectUntouched();
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('a pen taps and holds as a finger does', async ({ page }) => {
  const { touch, wait, at, expectCell } = await begin(page);
  async function penFor(ms, name) {
    const pen = { ...(await at(name)), pointerType: 'pen', button: 'left', clickCount: 1 };
    await touch.session.send('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed' });
    await wait(ms);
    await touch.session.send('Input.dispatchMouseEvent', { ...pen, type: 'mouseReleased' });
  }
  await penFor(0, 'E1');
  await penFor(400, 'D1');
  await expectCell('E1, 2');
  await expectCell('D1, flag');
});

test('the pad in the settings tells a tap from a hold', async ({ page }) => {
  await openSettings(page);
  await page.getByRole('slider', { name: 'Hold time' }).fill('120');
  const pad = page.getByRole('group', { name: 'Hold pad' });
  await pad.scrollIntoViewIfNeeded();
  const touch = await touchscreen(page);
  await touch.down(await centreOf(pad));
  await expect(pad).toHaveText('A hold: that flags');
  await touch.up();
  await page.getByRole('slider', { name: 'Hold time' }).fill('700');
  await pad.tap();
  await expect(pad).toHaveText('A tap: that digs');
});

test('a scroll that starts on a slider leaves it alone, and a tap or a slide sets it', async ({
  page,
}) => {
  await openSettings(page);
  const touch = await touchscreen(page);
  async function stroke(slider, across, down) {
    await slider.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width } = await slider.boundingBox();
    await touch.down({ x: x + width * 0.9, y: y + 22 });
    for (const share of [0.3, 0.6, 1]) {
      await touch.move({ x: x + width * (0.9 + across * share), y: y + 22 + down * share });
    }
    // A finger that rests before it lifts does not fling the page.
    await page.waitForTimeout(150);
    await touch.up();
  }
  for (const [name, before, tapped, slid] of [
    ['Hold time', '300', /^6[4-8]0$/, /^4[01]0$/],
    ['Volume', '60', /^9[05]$/, '50'],
  ]) {
    const slider = page.getByRole('slider', { name });
    const settings = await page.evaluate(() => localStorage.length);
    await stroke(slider, 0.01, -120);
    expect((await centreOf(slider)).y).toBeLessThan(380);
    await expect(slider).toHaveValue(before);
    expect(await page.evaluate(() => localStorage.length)).toBe(settings);
    await stroke(slider, 0, 0);
    await expect(slider).toHaveValue(tapped);
    await stroke(slider, -0.4, 0);
    await expect(slider).toHaveValue(slid);
  }
});
