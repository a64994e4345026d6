import { writePosition } from '../../../src/mines/formats/minePosition';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { cellNamed } from '../../support/mines';
import { region } from '../../support/modes';
import { overflowOf, SCREEN_SIZES } from '../../support/screen';
import { hintsOfGrade } from '../../unit/mines/coach/support';
import { atEachBeat, cellWidth } from './reading';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const SMALL = '4x4x4\nHHHH\nHHHH\n2221\n0000';
const EXPERT = { width: 30, height: 16, mineCount: 99 };

const field = (page) => page.getByRole('textbox', { name: 'Position to analyse' });
const expertPosition = (grade) =>
  writePosition(hintsOfGrade(grade, 1, { shape: EXPERT })[0].position);

for (const [width, height] of SCREEN_SIZES) {
  test(`at ${width}×${height}, the board and the hint are in view at every beat`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto('#/mines/analyse');
    const hint = region(page, 'Hint');
    for (const text of [SMALL, expertPosition('chain'), expertPosition('count')]) {
      await field(page).fill('');
      await expect(hint).toBeHidden();
      await field(page).fill(text);
      const board = page.getByRole('region', { name: /^\d+×\d+, \d+ mines$/ });
      await atEachBeat(hint, async () => {
        await expect(hint).toBeInViewport({ ratio: 0.99 });
        await expect(board).toBeInViewport({ ratio: 0.99 });
        expect(await overflowOf(page)).toEqual([0, 0]);
        expect(await cellWidth(page)).toBeGreaterThanOrEqual(28);
        const room = await board.boundingBox();
        expect(Math.min(room.width, room.height)).toBeGreaterThan(8 * 28);
      });
    }
  });
}

test('the field keeps its place and its focus while a position comes and goes', async ({
  page,
}) => {
  await page.goto('#/mines/analyse');
  const place = await field(page).boundingBox();
  await field(page).pressSequentially(SMALL, { delay: 20 });
  await expect(region(page, 'Hint')).toBeVisible();
  expect(await field(page).boundingBox()).toEqual(place);

  await page.keyboard.press('Backspace');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  expect(await field(page).boundingBox()).toEqual(place);
  await expectAccessible(page);
  await page.keyboard.press('0');
  await expect(region(page, 'Hint')).toBeVisible();
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveValue(SMALL);

  await expect(cellNamed(page, 'A1')).toHaveAccessibleDescription('25% mine');
  await page.getByRole('switch', { name: 'Odds' }).uncheck();
  await expect(cellNamed(page, 'A1')).toHaveAccessibleDescription('');
});
