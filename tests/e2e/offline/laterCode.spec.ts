import { expect, PHONE, test } from '../../support/fixtures';
import { button, digSafely, heading, loseGame } from '../../support/mines';
import { link } from '../../support/modes';
import { puzzleLabels } from '../../support/puzzles';

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('what the page and the worker load on demand is there offline', async ({
  page,
  openOffline,
}) => {
  const origin = await openOffline('#/mines/free/9x9/10');
  await digSafely(page, 1);
  await loseGame(page);
  await link(page, 'Why did I lose?').tap();
  await expect(heading(page, 'Why you lost')).toBeVisible();

  await page.goto(`${origin}#/mines/trail`);
  await button(page, 'Fields').tap();
  await link(page, 'Endless Fields, Gentle').tap();
  expect((await puzzleLabels(page)).join()).toContain('hidden');
});
