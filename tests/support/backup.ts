import { expect } from '@playwright/test';
import { button } from './mines';

/** Presses a button that exports, and gives the path of the file. */
export async function downloadBy(page, exportButton) {
  const [download] = await Promise.all([page.waitForEvent('download'), exportButton.click()]);
  return download.path();
}

export async function exportBackup(page) {
  await page.goto('#/settings');
  return downloadBy(page, button(page, 'Export'));
}

/** `file` is a path, or a file's content. */
export async function chooseBackup(page, file) {
  await page.goto('#/settings');
  const content = { name: 'backup.json', mimeType: 'application/json', buffer: file };
  await page.getByLabel('Backup file').setInputFiles(typeof file === 'string' ? file : content);
}

export async function importBackup(page, file, timeout = undefined) {
  await chooseBackup(page, file);
  await button(page.getByRole('dialog'), 'Import').click();
  await expect(page.getByText('The backup has been imported.')).toBeVisible({ timeout });
}
