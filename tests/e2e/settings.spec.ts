import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { link, openFolds, unfold } from '../support/modes';

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('a newcomer sees few settings, and Back finds a group as it was left', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Settings').tap();
  await expect(page.getByRole('switch')).toHaveCount(3);
  await unfold(page, 'Extra rules');
  await expect(page.getByRole('switch')).toHaveCount(6);
  await page.goto('#/stats');
  await page.goBack();
  await expect(page.getByRole('switch', { name: 'Question marks' })).toBeVisible();
  await openFolds(page);
  await expectAccessible(page);
});

test('Import is at the foot of free play', async ({ page }) => {
  await page.goto('#/mines/free');
  await link(page, 'Import').tap();
  await expect(page.getByLabel('Board to import')).toBeVisible();
});
