import * as blocks from '../support/blocks';
import { savedMoveCounts, storedIn } from '../support/database';
import { crash } from '../support/faults';
import { expect, PHONE, setHidden, test } from '../support/fixtures';
import * as mines from '../support/mines';
import { region, trailDoor } from '../support/modes';
import * as tiles from '../support/tiles';
import { freezeTime, openYard, YARD } from './mines/yard';

const { button, figure, heading, minefield } = mines;

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.install());

async function expectAfter(page, seconds, time) {
  await figure(page, 'Time').waitFor();
  await page.clock.runFor(seconds * 1000);
  await expect(figure(page, 'Time')).toHaveText(time);
}

async function beginYard(page) {
  await openYard(page);
  await freezeTime(page);
  await mines.press(page, 'E1');
  await expect.poll(() => savedMoveCounts(page)).toEqual([1]);
}

async function crashAndOpen(page, address) {
  const next = await crash(page);
  await next.goto(address);
  return next;
}

test('a reload or a crash loses no time, and the clock runs as soon as the board is back', async ({
  page,
}) => {
  await beginYard(page);
  await expectAfter(page, 34, '0:34');
  await page.reload();
  await expectAfter(page, 2, '0:36');
  await page.goto('#/');
  await trailDoor(page).waitFor();
  await page.clock.runFor(60_000);
  await page.goBack();
  await expectAfter(page, 3, '0:39');
  await expectAfter(await crashAndOpen(page, YARD), 1, '0:40');
});

test('so it is in Tiles', async ({ page }) => {
  const address = `#/tiles/board/${tiles.NEARLY_SOLVED}`;
  await page.goto(address);
  await tiles.tile(page, 1).waitFor();
  await freezeTime(page);
  await expectAfter(page, 300, '0:00');
  await tiles.press(page, 'ArrowUp');
  await tiles.untilSaved(page, 1);
  await expectAfter(page, 34, '0:34');
  await page.reload();
  await expectAfter(page, 2, '0:36');
  await expectAfter(await crashAndOpen(page, address), 1, '0:37');
});

test('Blocks saves its clock while a piece falls, and covers its field in a pause', async ({
  page,
}) => {
  await blocks.startHeld(page, 'Sprint');
  for (let frames = 0; frames < 600; frames += 15) await blocks.runFrames(page, 15);
  await expect
    .poll(async () => (await storedIn(page, 'saves'))[0].position.ticks)
    .toBeGreaterThan(540);

  const pictureInPause = async () => {
    await page.keyboard.press('p');
    await heading(page, 'Paused').waitFor();
    return blocks.field(page).screenshot();
  };
  const empty = await pictureInPause();
  await page.keyboard.press('p');
  await button(page, 'Pause').waitFor();
  await expect(page.locator('[data-covered]')).toBeVisible();
  await blocks.runFrames(page, 100);
  await expect(page.locator('[data-covered]')).toBeHidden();
  await page.keyboard.press('Space');
  expect((await blocks.look(page)).stack).not.toEqual([]);
  expect((await pictureInPause()).equals(empty)).toBe(true);
});

test('a paused game comes back paused and covered', async ({ page }) => {
  await beginYard(page);
  await expectAfter(page, 5, '0:05');
  await button(page, 'Pause').tap();
  for (const leaveAndReturn of [
    () => page.reload(),
    () => page.goto('#/').then(() => page.goBack()),
  ]) {
    await leaveAndReturn();
    await expectAfter(page, 60, '0:05');
    await expect(heading(page, 'Paused')).toBeVisible();
    await expect(minefield(page)).toBeHidden();
  }
  await button(page, 'Resume').tap();
  await page.reload();
  await expectAfter(page, 1, '0:06');
});

test('Help pauses, and leaves the game as it found it', async ({ page }) => {
  await beginYard(page);
  for (const [key, time] of [
    ['Shift', '0:02'],
    ['p', '0:02'],
  ]) {
    await page.keyboard.press(key);
    await page.keyboard.press('?');
    await heading(page, 'How to play').waitFor();
    await expect(page.locator('[role=grid]')).toBeHidden();
    await page.clock.runFor(60_000);
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    await expectAfter(page, 2, time);
  }
  await expect(heading(page, 'Paused')).toBeVisible();
});

test('a tab in the background never writes over the one that is being played', async ({
  page,
  context,
}) => {
  await beginYard(page);
  const other = await context.newPage();
  await openYard(other);
  await setHidden(other, true);
  for (const [index, name] of ['E2', 'F2', 'A5', 'B5'].entries()) {
    await page.clock.runFor(1500);
    await mines.press(page, name);
    await expect(mines.cellNamed(other, name)).toHaveAccessibleName(/\d$/);
    expect(await savedMoveCounts(page)).toEqual([index + 2]);
  }
  await expect(region(page, 'Game over')).toBeHidden();
});

test.describe('at midnight', () => {
  test.use({ timezoneId: 'UTC' });

  async function openDailyLate(page) {
    await page.clock.setSystemTime(new Date('2026-12-25T23:58Z'));
    await page.goto('#/mines/daily');
    await expect(heading(page, 'Daily, 25 Dec')).toBeVisible();
    await mines.statesOnScreen(page);
  }

  test('a Daily that is under way stays, even through a reload', async ({ page }) => {
    await openDailyLate(page);
    await mines.digSafely(page, 1);
    await expect.poll(() => savedMoveCounts(page)).toEqual([1]);
    const played = await mines.statesOnScreen(page);
    await page.clock.fastForward('05:00');
    await page.reload();
    await expect(heading(page, 'Daily, 25 Dec')).toBeVisible();
    expect(await mines.statesOnScreen(page)).toEqual(played);

    await page.goto('#/');
    await page.getByRole('link', { name: /^The Daily/ }).tap();
    await expect(heading(page, 'Daily, 26 Dec')).toBeVisible();
  });

  test('a restart after midnight is of the same board', async ({ page }) => {
    await openDailyLate(page);
    const opening = await mines.statesOnScreen(page);
    await mines.digSafely(page, 1);
    await page.clock.fastForward('05:00');
    await button(page, 'Restart').tap();
    await button(page, 'Give up').tap();
    await expect.poll(() => mines.statesOnScreen(page)).toEqual(opening);
    await expect(heading(page, 'Daily, 25 Dec')).toBeVisible();
  });

  test('an untouched Daily moves on', async ({ page }) => {
    await openDailyLate(page);
    await page.clock.fastForward('05:00');
    await expect(heading(page, 'Daily, 26 Dec')).toBeVisible();
  });
});
