import {
  button,
  field,
  figure,
  heading,
  holdFrames,
  look,
  pieceOf,
  runFrames,
  start,
  startHeld,
  thumbOn,
  tray,
} from '../../support/blocks';
import { expect, PHONE, test } from '../../support/fixtures';
import { openSettings } from '../../support/modes';
import { centreOf, touchscreen } from '../../support/touch';
import { bestPlacement } from '../../unit/blocks/setUp';

test.use(PHONE);

const PAD = [
  'Move left',
  'Move right',
  'Soft drop',
  'Turn left',
  'Turn right',
  'Hold',
  'Hard drop',
];

async function setControls(page, change) {
  await page.goto('#/blocks');
  await button(page, 'Controls').click();
  await change();
  await button(page, 'Close').click();
}

test(
  'offline, a thumb clears a line and tops out',
  { tag: '@long' },
  async ({ page, openOffline }) => {
    await openOffline('#/blocks');
    await start(page);
    const thumb = await thumbOn(page);
    while ((await figure(page, 'Lines').textContent()) === '0') {
      const { stack, piece } = await look(page);
      const plan = bestPlacement(stack, piece.kind);
      const count = (wanted) => plan.filter((action) => action === wanted).length;
      for (let turn = 0; turn < count('turnRight'); turn++) await thumb.tap();
      if (count('right') + count('left'))
        await thumb.stroke([count('right') - count('left'), 0, 300]);
      await thumb.flick();
    }
    // Or gravity could end the game between the look and the tap.
    await holdFrames(page);
    while (await pieceOf(page)) await button(page, 'Hard drop').tap();
    await expect(heading(page, 'Game over')).toBeVisible();
  },
);

test('a thumb that is still tapping does not dismiss the result', async ({ page }) => {
  await startHeld(page);
  const screen = await touchscreen(page);
  // With animations stopped, the moment after the end lasts as long as the test needs.
  await screen.session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  while (await pieceOf(page)) await page.keyboard.press('Space');
  const { x, y } = await centreOf(button(page, 'Start'));
  await page.touchscreen.tap(x, y);
  await expect(heading(page, 'Game over')).toBeVisible();
  await screen.session.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await button(page, 'Start').tap();
  await expect(button(page, 'Pause')).toBeVisible();
});

test('a drag moves cell by cell, a tap turns, and a swipe up holds', async ({ page }) => {
  await startHeld(page);
  const thumb = await thumbOn(page);
  await thumb.down();
  for (const [columns, left] of [
    [1, 4],
    [2, 6],
    [-4, 2],
  ]) {
    await thumb.move([columns, 0, 200]);
    await expect.poll(() => pieceOf(page)).toMatchObject({ left, width: 3 });
  }
  await thumb.up();
  await thumb.tap();
  expect(await pieceOf(page)).toMatchObject({ left: 3, width: 2 });
  await thumb.stroke([0, -3, 120]);
  await expect(tray(page, 'Hold')).toHaveAccessibleName('Hold: T, used');
});

test('a drag down neither drifts sideways nor locks the piece', async ({ page }) => {
  await startHeld(page);
  const thumb = await thumbOn(page);
  await thumb.stroke([0.5, 3, 400], [1.5, 4, 500], [2, 3, 500]);
  expect(await pieceOf(page)).toMatchObject({ left: 3, bottom: 10 });
  await thumb.stroke([-3, 12, 1500]);
  expect(await look(page)).toMatchObject({ stack: [], piece: { left: 3, bottom: 19 } });
});

test('no flick is missed: short, slanted, slowing, or after a drag', async ({ page }) => {
  await startHeld(page);
  const thumb = await thumbOn(page);
  const flicks = [
    [[0, 1.3, 40]],
    [[2, 3, 70]],
    [
      [0, 3, 60],
      [0, 0.1, 50],
    ],
    [
      [-3, 0, 300],
      [0.3, 2, 45],
    ],
  ];
  for (const [index, legs] of flicks.entries()) {
    await thumb.stroke(...legs);
    expect((await look(page)).stack.join('').replaceAll('.', '')).toHaveLength(4 * (index + 1));
  }
});

test('a pinch neither drops nor holds the piece', async ({ page }) => {
  await startHeld(page);
  const before = await look(page);
  const fingers = await touchscreen(page);
  const { x, y } = await centreOf(field(page));
  for (const [id, side] of [
    [0, -1],
    [1, 1],
  ])
    await fingers.down({ x, y: y + 30 * side }, id);
  for (const apart of [47, 90, 150]) {
    fingers.advance(20);
    for (const [id, side] of [
      [0, -1],
      [1, 1],
    ])
      await fingers.move({ x, y: y + apart * side }, id);
  }
  for (const id of [0, 1]) await fingers.up(id);
  expect(await look(page)).toEqual(before);
});

test('a gesture does not carry over into the next piece', async ({ page }) => {
  await startHeld(page);
  const thumb = await thumbOn(page);
  await thumb.stroke([0, 12, 1500]);
  await thumb.down();
  await thumb.move([0, 8, 1000]);
  await expect.poll(() => pieceOf(page)).toMatchObject({ bottom: 19 });
  await runFrames(page, 30);
  const next = await look(page);
  expect(next.stack).toHaveLength(2);
  await thumb.move([3, 0, 200], [0, 4, 50]);
  await thumb.up();
  expect(await look(page)).toEqual(next);
});

test('a double tap turns twice and does not zoom the page', async ({ page }) => {
  await startHeld(page);
  // Chromium heeds `touch-action`. iOS needs the end of each touch cancelled as well.
  await page.evaluate(() => {
    window.cancelled = [];
    addEventListener('touchend', (event) => window.cancelled.push(event.defaultPrevented));
  });
  const { session } = await touchscreen(page);
  for (const target of [field(page), button(page, 'Turn right')]) {
    const { bottom } = await pieceOf(page);
    await session.send('Input.synthesizeTapGesture', {
      ...(await centreOf(target)),
      tapCount: 2,
      duration: 10,
      gestureSourceType: 'touch',
    });
    await expect.poll(() => pieceOf(page)).toMatchObject({ width: 3, bottom: 1 - bottom });
  }
  expect(await page.evaluate(() => [visualViewport.scale, window.cancelled])).toEqual([
    1,
    [true, true, true, true],
  ]);
});

test('buttons repeat when held, and work two at a time', async ({ page }) => {
  await startHeld(page);
  const screen = await touchscreen(page);
  await screen.down(await centreOf(button(page, 'Move right')), 1);
  await runFrames(page, 10);
  expect((await pieceOf(page)).left).toBe(5);
  await screen.down(await centreOf(button(page, 'Turn right')), 2);
  await screen.up(2);
  await runFrames(page, 2);
  expect(await pieceOf(page)).toMatchObject({ left: 7, width: 2 });
  await screen.up(1);
  await runFrames(page, 20);
  expect((await pieceOf(page)).left).toBe(7);
});

test('buttons are large, have no dead zones, and can be mirrored', async ({ page }) => {
  await setControls(page, () => page.getByRole('switch', { name: 'Mirror the buttons' }).check());
  await startHeld(page);
  const boxes = await Promise.all(PAD.map((name) => button(page, name).boundingBox()));
  for (const { width, height } of boxes) expect(Math.min(width, height)).toBeGreaterThan(50);
  const [moveLeft, moveRight, , , turnRight] = boxes;
  expect(turnRight.x).toBeLessThan(moveLeft.x);
  expect(moveLeft.x).toBeLessThan(moveRight.x);
  const misses = await page.evaluate(({ y: top, height }) => {
    let count = 0;
    for (let y = Math.ceil(top); y < top + 2 * height - 1; y += 2) {
      for (let x = 0; x < innerWidth; x += 2)
        count += !document.elementFromPoint(x, y).closest('button');
    }
    return count;
  }, moveLeft);
  expect(misses).toBe(0);
});

test('touch can be gestures alone or buttons alone', async ({ page }) => {
  await setControls(page, () => page.getByRole('radio', { name: 'Buttons' }).check());
  await startHeld(page);
  await (await thumbOn(page)).flick();
  await button(page, 'Move left').tap();
  expect(await look(page)).toMatchObject({ stack: [], piece: { left: 2, bottom: 0 } });
  await button(page, 'Pause').tap();
  await setControls(page, () => page.getByRole('radio', { name: 'Gestures' }).check());
  await button(page, 'Resume').tap();
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(button(page, 'Move left')).toHaveCount(0);
});

test('the field takes the height of the screen, either way up', async ({ page }) => {
  await startHeld(page);
  for (const [width, height, share] of [
    [390, 844, 0.7],
    [360, 640, 0.68],
    [844, 390, 0.94],
    [820, 1180, 0.72],
    [1180, 820, 0.85],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(async () => (await field(page).boundingBox()).height / height)
      .toBeGreaterThan(share);
    for (const part of [
      field(page),
      tray(page, 'Hold'),
      ...PAD.map((name) => button(page, name)),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test('the buttons follow the left-handed setting whenever it changes', async ({ page }) => {
  const mirror = page.getByRole('switch', { name: 'Mirror the buttons' });
  for (const checked of [false, true, false]) {
    await openSettings(page);
    await page.getByRole('switch', { name: 'Left-handed controls' }).setChecked(checked);
    await setControls(page, () => expect(mirror).toBeChecked({ checked }));
  }
});

test('Classic explains no hold', async ({ page }) => {
  await setControls(page, () => expect(page.getByRole('dialog')).toContainText(/hold it.*Hold: C/));
  await page.getByRole('radio', { name: 'Classic' }).check();
  await setControls(page, () => expect(page.getByRole('dialog')).not.toContainText(/hold/i));
});
