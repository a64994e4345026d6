/** Where the browser cannot say when it is idle, as in Safari, a pause stands in. */
const PAUSE_MS = 150;

/** Puts off work until the page has nothing else to do. */
export function whenIdle(work: () => void): void {
  if ('requestIdleCallback' in window) requestIdleCallback(() => work());
  else setTimeout(work, PAUSE_MS);
}
