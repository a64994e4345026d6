import { spawnSync } from 'node:child_process';
import { aptInstall } from './apt.js';
import { findChromium } from './chromium.js';

/** A downloaded browser can be there and still lack the system's libraries. */
function works() {
  const path = findChromium();
  if (!path) return false;
  return process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0;
}

try {
  if (!works()) {
    console.log("No working Chromium found. Trying Playwright's download.");
    spawnSync('npx playwright install --no-shell chromium', {
      shell: true,
      stdio: 'inherit',
      timeout: 240_000,
    });
  }
  if (!works()) {
    console.log("That gave no working browser. Installing Debian's chromium package.");
    aptInstall(['chromium']);
  }
  if (!works()) throw new Error('No Chromium could be installed. Set CHROMIUM_PATH to one.');
  console.log(`Browser tests use ${findChromium()}.`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
