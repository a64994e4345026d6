import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { aptInstall } from './apt.js';
import { findChromium, findShell } from './chromium.js';

/** A downloaded browser can be there and still lack the system's libraries. */
function works() {
  const path = findChromium();
  if (!path) return false;
  return process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0;
}

try {
  if (!works()) {
    console.log("No working Chromium found. Trying Playwright's download.");
    spawnSync('npx playwright install chromium', {
      shell: true,
      stdio: 'inherit',
      timeout: 240_000,
    });
  }
  if (!works()) {
    console.log("That gave no working browser. Installing Debian's chromium packages.");
    aptInstall(['chromium', 'chromium-headless-shell']);
  }
  if (!works()) throw new Error('No Chromium could be installed. Set CHROMIUM_PATH to one.');
  const isDebians = !process.env.CHROMIUM_PATH && existsSync('/etc/chromium.d');
  // The tests pass without the shell, so it is not worth asking for a password.
  if (isDebians && !findShell() && process.getuid() === 0) aptInstall(['chromium-headless-shell']);
  console.log(`Browser tests use ${findChromium()}.`);
  if (!findShell()) console.log('They are slower without its headless shell.');
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
