import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/chromium.js';

// `npm run pictures` and `npm run samples` make files for the repository from the running app.
export default defineConfig({
  testMatch: '*.make.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 180_000,
  reporter: 'list',
  use: {
    launchOptions: launchOptions({ machineFonts: true }),
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  },
});
