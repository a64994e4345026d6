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

export async function switchOn(page, name) {
  await page.goto('#/settings');
  await page.getByRole('switch', { name }).check();
}

export const expectState = (cell, state) =>
  expect(cell).toHaveAccessibleName(new RegExp(`, ${state}$`));
