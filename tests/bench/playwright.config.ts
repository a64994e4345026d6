import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';

// Benchmarks borrow the browser tests' runner and run one at a time, to have the machine alone.
export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions() },
});
