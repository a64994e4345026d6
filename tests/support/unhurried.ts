// The app ignores a tap on what has just arrived under the finger. A person looks before tapping a
// new thing at the same spot, and a script has to be told to.
import { setTimeout } from 'node:timers/promises';

/** Runs in the page. How many milliseconds to wait, lest a tap on `element` be a double tap's second. */
export function waitBeforeTapping(element) {
  if (!window.lastTap) {
    window.lastTap = { time: -Infinity };
    const note = ({ timeStamp: time, clientX: x, clientY: y, target }) =>
      (window.lastTap = { time, x, y, cell: target.closest('[role=gridcell]') });
    addEventListener('pointerup', note, true);
  }
  const { time, x, y, cell } = window.lastTap;
  const since = performance.now() - time;
  if (since < 1020 && cell?.isConnected && element.role === 'gridcell') {
    return document.elementsFromPoint(x, y).includes(cell) ? 0 : 1020 - since;
  }
  const left = 420 - since;
  if (left <= 0) return 0;
  if (cell && element.role === 'gridcell') return left;
  const box = element.getBoundingClientRect();
  const isNear = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) <= 64;
  // What is not in view yet may be scrolled to that very spot.
  return isNear || box.top < 0 || box.bottom > innerHeight ? left : 0;
}

/** Makes every locator in this process wait like that. Tests of haste use `touchscreen` instead. */
export function tapUnhurriedly(page) {
  const locators = Object.getPrototypeOf(page.locator('html'));
  if (locators.isUnhurried) return;
  locators.isUnhurried = true;
  for (const name of ['click', 'tap', 'check', 'uncheck']) {
    const act = locators[name];
    locators[name] = async function (options) {
      await setTimeout(await this.evaluate(waitBeforeTapping));
      return act.call(this, options);
    };
  }
}
