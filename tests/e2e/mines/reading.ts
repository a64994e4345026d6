// Reads a sheet of beats, as a player pages through it.
import { expect } from '@playwright/test';
import { button } from '../../support/mines';

/** Calls `look` at each beat from the first, and stays on the last. */
export async function atEachBeat(sheet, look) {
  await expect(sheet).toBeVisible();
  const [, count = '1'] = /\b1 of (\d+)/.exec(await sheet.innerText()) ?? [];
  for (let number = 1; number <= Number(count); number++) {
    if (number > 1) {
      await button(sheet, 'Next').tap();
      await expect(sheet.getByText(`${number} of ${count}`, { exact: true })).toBeVisible();
    }
    await look();
  }
}

/** What a screen reader is told at each beat. */
export async function spokenBeats(sheet) {
  const spoken = [];
  await atEachBeat(sheet, async () => spoken.push(await sheet.getAttribute('aria-description')));
  return spoken;
}

export const cellWidth = async (page) =>
  (await page.getByRole('gridcell').first().boundingBox()).width;
