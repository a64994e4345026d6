import { expect } from '@playwright/test';
import { newGame } from '../../src/blocks/rules/game';
import { saveOf } from '../../src/blocks/rules/records';
import { BACKSTAGE, restoreDatabase } from './database';
import { button, figure, heading } from './mines';
import { centreOf, touchscreen } from './touch';

export { button, figure, heading };

export const field = (page) => page.getByRole('img', { name: /^Field/ });
export const tray = (page, name) => page.getByRole('img', { name: new RegExp(`^${name}:`) });

/** Reads the field back from its drawing. `piece` is null when none is in the air. */
export const look = (page) =>
  field(page).evaluate((root) => {
    const cellsOf = (group) =>
      [...group.firstChild.getAttribute('d').matchAll(/M(-?\d+) (-?\d+)/g)].map(([, x, y]) => [
        +x,
        +y,
      ]);
    const stack = [];
    for (const [x, y] of [...root.querySelectorAll('[data-layer=stack] g')].flatMap(cellsOf)) {
      (stack[19 - y] ??= Array(10).fill('.'))[x] = 'O';
    }
    const groups = root.querySelectorAll('[data-layer=piece] g');
    const cells = groups.length > 0 && cellsOf(groups[groups.length - 1]);
    const [xs, ys] = [0, 1].map((axis) => (cells || []).map((cell) => cell[axis]));
    const piece = {
      kind: root.getAttribute('aria-label').match(/(\w) in column/)?.[1],
      left: Math.min(...xs),
      width: new Set(xs).size,
      bottom: Math.max(...ys),
    };
    return {
      stack: stack.map((row) => row.join('')),
      piece: cells ? piece : null,
      ghost: groups.length > 1,
    };
  });

export const pieceOf = async (page) => (await look(page)).piece;

/** Takes over the page's frames. Game time then passes only in `runFrames`, however slow the test. */
export const holdFrames = (page) =>
  page.evaluate(() => {
    const waiting = (window.waitingFrames = new Map());
    let [id, now] = [0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
    window.cancelAnimationFrame = (cancelled) => waiting.delete(cancelled);
    window.runFrame = (ms) => {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += ms;
      for (const callback of callbacks) callback(now);
    };
  });

export const runFrames = (page, count, ms = 1000 / 60) =>
  page.evaluate(
    ([count, ms]) => {
      for (let frame = 0; frame < count; frame++) window.runFrame(ms);
    },
    [count, ms],
  );

/** Starts a game with a fixed seed. In Marathon and Sprint its first piece is a T. */
export async function start(page, mode = undefined) {
  if (mode) await page.getByRole('radio', { name: mode }).check();
  await page.evaluate(() => {
    const { random } = Math;
    addEventListener('click', () => (Math.random = () => ((Math.random = random), 8 / 2 ** 32)), {
      capture: true,
      once: true,
    });
  });
  await button(page, 'Start').click();
  await expect(button(page, 'Pause')).toBeVisible();
}

/** Opens Blocks and starts a game that stands still between calls to `runFrames`. */
export async function startHeld(page, mode = undefined) {
  await page.goto('#/blocks');
  await holdFrames(page);
  await start(page, mode);
  await runFrames(page, 1);
}

/** Like `startHeld`, but resumes a save that has some lines already. The app must not have run yet. */
export async function resumeHeld(page, mode, lines) {
  const data = saveOf('seeded', { ...newGame(mode, 8), lines });
  const save = [['blocks', mode], { version: 1, data, savedAt: 1, stamp: 'seeded' }];
  const store = (records = [], indexes = []) => ({ autoIncrement: false, indexes, records });
  await page.goto(BACKSTAGE);
  await restoreDatabase(page, {
    version: 1,
    stores: {
      results: store(),
      replays: store(),
      summaries: store(),
      saves: store([save], [['savedAt', 'savedAt']]),
      setAside: { ...store(), autoIncrement: true },
    },
  });
  await page.goto('#/blocks');
  await holdFrames(page);
  await page.getByRole('radio', { name: new RegExp(mode, 'i') }).check();
  await button(page, 'Resume').click();
  // The first frame has no time before it, and the countdown takes 90.
  await runFrames(page, 1 + 90);
}

export const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', turnRight: 'ArrowUp', drop: 'Space' };

export async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A thumb on the field. Legs are [columns, rows, milliseconds], and each takes three events. */
export async function thumbOn(page) {
  const screen = await touchscreen(page);
  const cell = (await field(page).boundingBox()).width / 10;
  const centre = await centreOf(field(page));
  let at;
  const thumb = {
    screen,
    down() {
      at = { x: centre.x, y: centre.y - 6 * cell };
      screen.advance(100);
      return screen.down(at);
    },
    async move(...legs) {
      for (const [columns, rows, ms] of legs) {
        for (let third = 0; third < 3; third++) {
          at = { x: at.x + (columns * cell) / 3, y: at.y + (rows * cell) / 3 };
          screen.advance(ms / 3);
          await screen.move(at);
        }
      }
    },
    up() {
      screen.advance(10);
      return screen.up();
    },
    async stroke(...legs) {
      await thumb.down();
      await thumb.move(...legs);
      await thumb.up();
    },
    tap: () => thumb.stroke(),
    flick: () => thumb.stroke([0, 3, 50]),
  };
  return thumb;
}
