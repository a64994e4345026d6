import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { aptInstall } from '../support/apt.js';
import { findOnPath } from '../support/chromium.js';

// Playwright drives only its own patched builds of Firefox and WebKit. These are the real ones,
// each behind the same five calls: goto, reload, evaluate, click and close.

/** Finds a program, and installs Debian's packages for it if it is missing. */
function need(find, packages) {
  if (!find()) {
    console.log(`Installing Debian's ${packages.join(', ')}.`);
    aptInstall(packages);
  }
  if (!find()) throw new Error(`This check needs ${packages.join(', ')}.`);
  return find();
}

export async function firefox(extraPrefsFirefox = {}) {
  const executablePath = need(() => findOnPath(['firefox-esr', 'firefox']), ['firefox-esr']);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

function findMiniBrowser() {
  return readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkitgtk-6.0'].map((name) => `/usr/lib/${folder}/${name}/MiniBrowser`),
    )
    .find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function webkit() {
  need(
    () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findOnPath([name])),
    ['webkit2gtk-driver', 'xvfb', 'xauth'],
  );
  const port = await freePort();
  // A process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid);

  async function call(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 60_000 });
    const options = { binary: findMiniBrowser(), args: ['--automation'] };
    const { sessionId } = await call('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    const session = `/session/${sessionId}`;
    return {
      goto: (url) => call(`${session}/url`, { url }),
      reload: () => call(`${session}/refresh`, {}),
      evaluate: (script, argument = null) =>
        call(`${session}/execute/sync`, {
          script: `return (${script})(arguments[0])`,
          args: [argument],
        }),
      click({ x, y }) {
        const actions = [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => call(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
