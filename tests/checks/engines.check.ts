import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { LEVELS } from '../../src/mines/modes/levels';
import { deduceFrom, statesInPage } from '../support/mines';
import { serveApp } from '../support/serve';
import { firefox, webkit } from './engines';

const centreOf = (selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
};

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} clears a level, reloads offline and finds its progress`, async () => {
    const browser = await launch();
    const server = await serveApp();
    const find = (selector) => browser.evaluate(centreOf, selector);
    const expectShown = (selector) => expect.poll(() => find(selector), selector).not.toBeNull();
    async function click(selector) {
      await expectShown(selector);
      await browser.click(await find(selector));
    }
    async function readBoard() {
      await expectShown('[role=gridcell]');
      return browser.evaluate(statesInPage);
    }
    async function digOne(level) {
      const [cell] = deduceFrom(await readBoard(), LEVELS[level - 1].mineCount).safe;
      await click(`[aria-label="${cell}, hidden"]`);
      await expect.poll(() => find(`[aria-label="${cell}, hidden"]`)).toBeNull();
    }

    try {
      await browser.goto(`${server.url}#/mines/level/1`);
      await expect
        .poll(() => browser.evaluate(() => navigator.serviceWorker.controller?.state ?? null))
        .toBe('activated');
      while (!(await find('[aria-label=Cleared]'))) await digOne(1);

      await server.stop();
      await browser.goto(`${server.url}#/mines/level/2`);
      await expect.poll(async () => (await readBoard()).flat().length).toBe(9 * 8);
      // Any sooner, and a click near the winning one would be the second of a double click.
      await setTimeout(450);
      await digOne(2);
      const board = await readBoard();
      // A hint needs the worker, and a part of it that has not been loaded yet.
      await browser.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'h' })));
      await expectShown('[data-mark]');

      await browser.reload();
      expect(await readBoard()).toEqual(board);
      await browser.goto(`${server.url}#/`);
      await expectShown('[aria-label^="Level 1,"][aria-label$=stars]');
      await browser.goto(`${server.url}#/stats`);
      await expectShown('[aria-label=History]');
    } finally {
      await server.stop();
      await browser.close();
    }
  });
}
