import { mean, report } from './report';

/** How many times the CPU is slowed for a target. */
export const SLOW_PHONE = 4;
const FRAME = 1000 / 60;

export async function slowDown(page, rate = SLOW_PHONE) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

/** Counts the frames that `action` had, and those that it missed, from the gaps between them. */
export async function countFrames(page, action) {
  await page.evaluate(() => {
    const times = (window.frameTimes = []);
    const note = (time) =>
      times === window.frameTimes && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await action();
  const times = await page.evaluate(() => [window.frameTimes, (window.frameTimes = null)][0]);
  const due = Math.round((times.at(-1) - times[0]) / FRAME);
  return { due, dropped: due - (times.length - 1) };
}

export function reportDropped(name, counts, atMost) {
  const share = mean(counts.map(({ dropped }) => dropped)) / mean(counts.map(({ due }) => due));
  report(`Frames dropped, ${name}`, share * 100, { unit: '%', atMost });
}
