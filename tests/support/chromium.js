import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

/** Keeps the browser from calling home, which stalls its start on a closed network. */
export const QUIET_ARGS = ['--disable-background-networking', '--disable-quic', '--disable-sync'];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of a Chromium: from CHROMIUM_PATH, else from PATH, else Playwright's own. */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  }
  return chosen || findOnPath(NAMES) || [chromium.executablePath()].find(existsSync);
}

const FONTS = fileURLToPath(new URL('fonts.conf', import.meta.url));

export const launchOptions = ({ machineFonts = false } = {}) => ({
  executablePath: findChromium(),
  args: QUIET_ARGS,
  env: machineFonts ? process.env : { ...process.env, FONTCONFIG_FILE: FONTS },
});
