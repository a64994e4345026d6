import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';

// Checks of the package as a whole, too slow for `npm test`. Each has its own npm script.
export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions() },
});
