// The screens around the board, with something on each. Each game's own tests check its play screen.
import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import * as mines from '../support/mines';
import { link } from '../support/modes';
import { prefer } from './mines/yard';

const { button } = mines;

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

/** The names of the controls that are under 44 px either way. Links within a sentence are exempt. */
const smallControls = (page) =>
  page.evaluate(() =>
    Array.from(document.querySelectorAll('button, input, textarea, a:not(p a)'))
      .filter((control) => control.checkVisibility())
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map((control) => control.ariaLabel ?? control.textContent),
  );

for (const theme of ['light', 'dark', 'contrast', 'classic']) {
  const tag = theme === 'light' ? [] : '@long';
  test(
    `in the ${theme} theme, axe finds nothing and every control is large`,
    { tag },
    async ({ page }) => {
      async function expectSound(words) {
        await page.getByText(words).first().waitFor();
        await expectAccessible(page);
        expect(await smallControls(page), words).toEqual([]);
      }
      await prefer(page, { theme });
      await page.goto('#/mines/level/1');
      await mines.clearBoard(page);
      await mines.goOn(page, 'Retry');
      await mines.loseGame(page);
      await expectSound('Game over');
      await link(page, 'Why did I lose?').tap();
      await expectSound('Why you lost');
      await button(page, 'Close').tap();
      await button(page, 'Odds').tap();
      await page.locator('[aria-description="100% mine"]').first().waitFor();
      await expectSound(/^Move \d/);

      for (const [address, words] of [
        ['#/', 'The Trail'],
        ['#/stats', 'Kind of step'],
        ['#/settings', 'Persistent storage'],
        ['#/mines/calendar', 'Cleared late'],
        ['#/mines/levels', 'Endless Moor'],
        ['#/mines/free', 'Fit my screen'],
        ['#/mines/learn', 'Chording'],
        ['#/mines/learn/1-2', 'needs one mine'],
      ]) {
        await page.goto(address);
        await expectSound(words);
      }
      await page.goto('#/mines/import');
      await page.getByLabel('Board to import').fill('......\n......\n..*..*\n......');
      await expectSound('needs no guess');
    },
  );
}

test('under forced colours, a pressed button still stands apart', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('#/mines/level/1');
  await expect(button(page, 'Flag mode')).toHaveCSS('border-top-style', 'solid');
  await button(page, 'Flag mode').tap();
  await expect(button(page, 'Flag mode')).toHaveCSS('border-top-style', 'double');
});
