import { nameIn, setLanguageOf } from '../../support/catalogues';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { NEARLY_SOLVED } from '../../support/tiles';
import { centreOf } from '../../support/touch';
import { prefer } from '../mines/yard';

test.use({ ...PHONE, locale: 'ar-EG', serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeEach(({ page }) => setLanguageOf(page, 'ar'));

const button = (page, english) => page.getByRole('button', { name: nameIn(page, english) }).first();
const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name}\\D`) });

async function expectLeftToRight(left, right) {
  await Promise.all([left.waitFor(), right.waitFor()]);
  expect((await centreOf(left)).x).toBeLessThan((await centreOf(right)).x);
}

test('Arabic mirrors the bar and a hint, but not the board, its keys or its digits', async ({
  page,
}) => {
  await page.goto('#/mines/trail/1');
  await expectLeftToRight(button(page, 'More'), button(page, 'Back'));
  await page.goto('#/mines/free/9x9/10');
  await expectLeftToRight(cell(page, 'A1'), cell(page, 'I1'));
  await cell(page, 'A1').tap({ trial: true });
  await button(page, 'Hint').tap();
  const hint = page.getByRole('region', { name: nameIn(page, 'Hint') });
  await expectLeftToRight(
    button(page, 'Next'),
    hint.getByRole('button', { name: nameIn(page, 'Back') }),
  );
  await expect(page.getByRole('main')).not.toContainText(/[٠-٩]/);
  await expectAccessible(page);
});

for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
  for (const isLeftHanded of [false, true]) {
    const side = isLeftHanded ? 'left' : 'right';
    test(`at a width of ${viewport.width}, Flag mode is under the ${side} thumb`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await prefer(page, { leftHanded: isLeftHanded });
      await page.goto('#/mines/level/1');
      await button(page, 'Flag mode').waitFor();
      const { x } = await centreOf(button(page, 'Flag mode'));
      expect(x < viewport.width / 2).toBe(isLeftHanded);
    });
  }
}

test('the menu of Tiles opens at the pointer', async ({ page }) => {
  await page.goto(`#/tiles/board/${NEARLY_SOLVED}`);
  await button(page, 'Hint').waitFor();
  await page.mouse.click(40, 300, { button: 'right' });
  expect(await page.getByRole('menu').boundingBox()).toMatchObject({ x: 40, y: 300 });
});

test('Blocks, Tiles and a timeline are not mirrored', async ({ page }) => {
  await page.goto('#/blocks');
  await button(page, 'Start').tap();
  await expectLeftToRight(button(page, 'Move left'), button(page, 'Move right'));
  await expectLeftToRight(button(page, 'Move right'), button(page, 'Hard drop'));

  await page.goto(`#/tiles/board/${NEARLY_SOLVED}`);
  const tile = (number) => page.getByRole('button', { name: new RegExp(`^${number}،`) });
  await expectLeftToRight(tile(7), tile(8));
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'z'])
    await page.keyboard.press(key);
  await expectLeftToRight(button(page, 'Step back'), button(page, 'Step forward'));
  await expect(page.getByRole('slider')).toHaveCSS('direction', 'ltr');
});
