import { expect } from '@playwright/test';

/** The values in the list of figures within `scope`, by their labels. */
export async function factsIn(scope) {
  await scope.getByRole('term').first().waitFor();
  const labels = await scope.getByRole('term').allTextContents();
  const values = await scope.getByRole('definition').allTextContents();
  return Object.fromEntries(labels.map((label, index) => [label, values[index]]));
}

export const region = (page, name) => page.getByRole('region', { name, exact: true });

export const link = (scope, name) => scope.getByRole('link', { name, exact: true });

/** Home shows it once progress has been read. */
export const trailDoor = (page) => page.getByRole('link', { name: /^The Trail/ });

/** Opens the group of choices with this title. */
export const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

/** Opens every group on the screen, with no tap. */
export const openFolds = (page) =>
  page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

/** Goes to the settings, with every group open. */
export async function openSettings(page) {
  await page.goto('#/settings');
  await page.getByRole('heading', { name: 'Settings', exact: true }).waitFor();
  await openFolds(page);
}

export async function switchOn(page, name) {
  await openSettings(page);
  await page.getByRole('switch', { name }).check();
}

export const expectState = (cell, state) =>
  expect(cell).toHaveAccessibleName(new RegExp(`, ${state}$`));
