/** A page in the background draws no frames, so the wait for one has a limit. */
const LONGEST_WAIT_MS = 60;

/** Puts off work that can wait until the frame that shows the player's move has been drawn. */
export function afterPaint(work: () => void): void {
  const frame = requestAnimationFrame(() => {
    clearTimeout(limit);
    setTimeout(work);
  });
  const limit = setTimeout(() => {
    cancelAnimationFrame(frame);
    work();
  }, LONGEST_WAIT_MS);
}
