import { boardAddress, statesOnScreen } from '../../support/mines';

/**
 * A board whose cells the tests know by name. Its opening shows A1 to C3. E1, E2, F2, A5 and B5
 * are safe numbers. With flags on D2 and B4, a chord on C3 opens D3, C4 and D4.
 */
export const YARD = boardAddress(
  ['...*....', '...*....', '......*.', '**..*...', '..*.....', '......*.', '.*......', '....*..*'],
  [0, 0],
);

export async function openYard(page) {
  await page.goto(YARD);
  const states = await statesOnScreen(page);
  // The digits are painted again when their typeface has come.
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return states;
}

/** Sets preferences before the app starts, as an earlier visit would have. */
export const prefer = (page, choices) =>
  page.addInitScript((choices) => {
    for (const [key, value] of Object.entries(choices)) {
      localStorage.setItem(`surefoot:${key}`, JSON.stringify(value));
    }
  }, choices);

/** Keeps the patterns that the page asks the motor for. Call the result to read them. */
export async function recordVibrations(page) {
  await page.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (pattern) => window.vibrations.push(pattern) > 0;
  });
  return () => page.evaluate(() => window.vibrations);
}

/** Stops the page's time, so that only `page.clock.runFor` moves it, however busy the machine. */
export async function freezeTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}
