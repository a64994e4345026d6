import { exportBackup, importBackup } from '../../support/backup';
import {
  button,
  figure,
  heading,
  holdFrames,
  KEYS,
  look,
  pieceOf,
  pressAll,
  resumeHeld,
  runFrames,
  start,
  startHeld,
  tray,
} from '../../support/blocks';
import { expect, expectAccessible, setHidden, test } from '../../support/fixtures';
import { bestPlacement, times } from '../../unit/blocks/setUp';

async function playUntil(page, lines) {
  while (Number(await figure(page, 'Lines').textContent()) < lines) {
    const { stack, piece } = await look(page);
    await pressAll(
      page,
      bestPlacement(stack, piece.kind).map((action) => KEYS[action]),
    );
  }
}

async function topOut(page, key = 'Space') {
  while (await pieceOf(page)) await page.keyboard.press(key);
  await expect(heading(page, 'Game over')).toBeVisible();
}

/** Another tab knows only what has reached storage. */
async function inAnotherTab(page, origin = '') {
  const other = await page.context().newPage();
  await other.goto(`${origin}#/blocks`);
  return other;
}

const framesWaiting = (page) => page.evaluate(() => window.waitingFrames.size);

/** A loop asks for its next frame within this one. A screen that is still arriving asks between tasks. */
const isLooping = (page) =>
  page.evaluate(() => {
    window.runFrame(1000 / 60);
    return window.waitingFrames.size > 0;
  });

test(
  'offline, the keyboard clears a line and tops out, and the best score is kept',
  { tag: '@long' },
  async ({ page, openOffline }) => {
    const origin = await openOffline('#/blocks');
    await expect(page.getByRole('radio', { name: 'Marathon' })).toBeChecked();
    await start(page);
    await playUntil(page, 1);
    await topOut(page);
    await expect(page.getByText('New best')).toBeVisible();
    const score = await figure(page, 'Score').textContent();
    expect(Number(score)).toBeGreaterThan(100);

    await page.goto(`${origin}#/stats`);
    await page.getByRole('radio', { name: 'Blocks' }).check();
    await expect(page.getByRole('region', { name: 'Marathon' })).toContainText(
      `Best score${score}`,
    );
    const other = await inAnotherTab(page, origin);
    await expect(other.getByText(`Best ${score}`)).toBeVisible();
    await expect(button(other, 'Start')).toBeVisible();
  },
);

test('Marathon has its keys, a ghost, five previews and hold', async ({ page }) => {
  await startHeld(page);
  expect(await look(page)).toMatchObject({ piece: { kind: 'T', left: 3, bottom: 0 }, ghost: true });
  await expect(tray(page, 'Next')).toHaveAccessibleName(/^Next: \w(, \w){4}$/);
  for (const [key, piece] of [
    ['ArrowDown', { bottom: 1 }],
    ['ArrowLeft', { left: 2 }],
    ['ArrowRight', { left: 3 }],
    ['ArrowUp', { left: 4, width: 2 }],
    ['z', { left: 3, width: 3 }],
    ['Z', { left: 3, width: 2 }],
    ['x', { left: 3, width: 3 }],
  ]) {
    await page.keyboard.press(key);
    expect(await pieceOf(page), key).toMatchObject(piece);
  }
  await page.keyboard.press('c');
  await expect(tray(page, 'Hold')).toHaveAccessibleName('Hold: T, used');
  await page.keyboard.press('Space');
  await expect(tray(page, 'Hold')).toHaveAccessibleName('Hold: T');
  await expect(figure(page, 'Score')).toHaveText(String(1 + 2 * 19));
});

test('in Classic, Down drops the piece and a line is one point', async ({ page }) => {
  await startHeld(page, 'Classic');
  expect((await look(page)).ghost).toBe(false);
  await expect(tray(page, 'Next')).toHaveAccessibleName(/^Next: \w$/);
  await expect(tray(page, 'Hold')).toHaveCount(0);
  await playUntil(page, 1);
  await topOut(page, 'ArrowDown');
  await expect(figure(page, 'Score')).toHaveText(await figure(page, 'Lines').textContent());
});

test(
  'a Sprint names its level-ups, ends at 40 lines and keeps its time',
  { tag: '@long' },
  async ({ page }) => {
    await resumeHeld(page, 'sprint', 29);
    await runFrames(page, 150);
    await expect(figure(page, 'Time')).toHaveText('0:02');
    await playUntil(page, 30);
    await expect(page.getByText('Level 4', { exact: true })).toBeVisible();
    await playUntil(page, 40);
    await expect(heading(page, 'Cleared')).toBeVisible();
    const other = await inAnotherTab(page);
    await expect(other.getByText('Best 0:02.5')).toBeVisible();
  },
);

test('it plays the same at 60 and 120 Hz, and a slow frame drops nothing', async ({ page }) => {
  await startHeld(page);
  await runFrames(page, 180);
  expect((await pieceOf(page)).bottom).toBe(3);
  await runFrames(page, 360, 1000 / 120);
  expect((await pieceOf(page)).bottom).toBe(6);
  await runFrames(page, 1, 30_000);
  expect((await pieceOf(page)).bottom).toBe(6);
});

test('keys repeat by the game, the later direction wins, and losing focus releases them', async ({
  page,
}) => {
  const leftAfter = async (frames) => (await runFrames(page, frames), (await pieceOf(page)).left);
  await startHeld(page);
  // The second and third are the system's own repeats.
  for (const key of times(3, 'ArrowLeft')) await page.keyboard.down(key);
  expect([await leftAfter(9), await leftAfter(1), await leftAfter(2)]).toEqual([2, 1, 0]);
  await page.keyboard.down('ArrowRight');
  expect(await leftAfter(14)).toBe(4);
  await page.keyboard.down('ArrowDown');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await runFrames(page, 30);
  expect(await pieceOf(page)).toMatchObject({ left: 4, bottom: 1 });
});

test('Space never also presses a focused button', async ({ page }) => {
  await startHeld(page);
  await button(page, 'Pause').focus();
  await page.keyboard.press('Space');
  expect((await look(page)).stack).toHaveLength(2);
  await expect(button(page, 'Pause')).toBeVisible();
  await topOut(page);
  await pressAll(page, times(3, 'Space'));
  await expect(heading(page, 'Game over')).toBeVisible();
});

test('keys and their timing can be changed, and the change lasts', async ({ page }) => {
  await page.goto('#/blocks');
  await button(page, 'Controls').click();
  await button(page, 'Move left: Left').click();
  await page.keyboard.press('a');
  await button(page, 'Hold: C').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Hold: Space')).toBeVisible();
  await button(page, 'Hard drop: C').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Hard drop: C')).toBeVisible();
  await page.getByRole('slider', { name: 'Repeat delay' }).fill('50');
  await page.getByRole('slider', { name: 'Repeat every' }).fill('0');
  await page.reload();
  await startHeld(page);
  await page.keyboard.press('ArrowLeft');
  expect((await pieceOf(page)).left).toBe(3);
  await page.keyboard.down('a');
  await runFrames(page, 3);
  expect((await pieceOf(page)).left).toBe(0);
});

test('nothing runs in a pause or off screen, and play resumes after a countdown', async ({
  page,
}) => {
  await startHeld(page);
  for (const pause of [
    () => page.keyboard.press('p'),
    () => page.keyboard.press('Escape'),
    () => button(page, 'Pause').click(),
    () => setHidden(page, true).then(() => setHidden(page, false)),
  ]) {
    const before = await pieceOf(page);
    await pause();
    await expect(heading(page, 'Paused')).toBeVisible();
    await runFrames(page, 100);
    expect(await framesWaiting(page)).toBe(0);
    await button(page, 'Resume').click();
    await expect(page.getByRole('paragraph').getByText('3', { exact: true })).toBeVisible();
    await runFrames(page, 80);
    await pressAll(page, ['ArrowLeft', 'Space']);
    expect(await pieceOf(page)).toEqual(before);
    await runFrames(page, 11 + 60);
    expect((await pieceOf(page)).bottom).toBe(before.bottom + 1);
  }
  expect(await isLooping(page)).toBe(true);
  await button(page, 'Back').click();
  await expect(button(page, 'Pause')).toHaveCount(0);
  expect(await isLooping(page)).toBe(false);
});

test('each lock is saved with no unload event, and each mode keeps its own game', async ({
  page,
}) => {
  await startHeld(page);
  await pressAll(page, ['c', 'Space', 'ArrowLeft', 'Space']);
  const [seen, score] = [await look(page), await figure(page, 'Score').textContent()];

  const other = await inAnotherTab(page);
  await expect(heading(other, 'Paused')).toBeVisible();
  await expect.poll(() => look(other)).toEqual(seen);
  await page.close();

  await holdFrames(other);
  await start(other, 'Classic');
  await other.keyboard.press('p');
  await other.getByRole('radio', { name: 'Marathon' }).check();
  await other.reload();
  await expect(heading(other, 'Paused')).toBeVisible();
  expect(await look(other)).toEqual(seen);
  await expect(figure(other, 'Score')).toHaveText(score);
  await expect(tray(other, 'Hold')).toHaveAccessibleName('Hold: T');

  await button(other, 'Restart').click();
  await button(other, 'Give up').click();
  expect((await look(other)).stack).toEqual([]);
  await other.keyboard.press('p');
  await expect(other.getByText(`Best ${score}`)).toBeVisible();
});

test('a backup carries results and the game in progress to another device', async ({
  page,
  browser,
  baseURL,
}) => {
  await startHeld(page);
  await topOut(page);
  const score = await figure(page, 'Score').textContent();
  await page.keyboard.press('Enter');
  await pressAll(page, ['Space', 'p']);
  const seen = await look(page);

  const other = await browser.newPage({ baseURL });
  await importBackup(other, await exportBackup(page));
  await other.goto('#/blocks');
  await expect(other.getByText(`Best ${score}`)).toBeVisible();
  await expect.poll(() => look(other)).toEqual(seen);
  await other.close();
});

for (const theme of ['light', 'dark', 'contrast', 'classic']) {
  test(
    `axe finds nothing in the ${theme} theme`,
    { tag: '@long' },
    async ({ browser, baseURL }) => {
      const context = await browser.newContext({ baseURL, hasTouch: true });
      const page = await context.newPage();
      await page.addInitScript(
        (name) => localStorage.setItem('surefoot:theme', `"${name}"`),
        theme,
      );
      await page.goto('#/blocks');
      await expect(button(page, 'Start')).toBeVisible();
      await expectAccessible(page);
      await holdFrames(page);
      await start(page);
      await playUntil(page, 1);
      await expectAccessible(page);
      await topOut(page);
      await expectAccessible(page);
      await button(page, 'Controls').click();
      await expectAccessible(page);
      await context.close();
    },
  );
}
