import { defineConfig } from '@playwright/test';
import { shellOptions } from './tests/support/chromium.js';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: shellOptions() },
});
