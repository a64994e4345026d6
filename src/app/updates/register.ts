import { signal } from '@preact/signals';

export const SCRIPT = './sw.js';

/** Whether a new version has been downloaded whole. */
export const isUpdateReady = signal(false);

export const whenControllerChanges = (): Promise<unknown> =>
  new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));

/** Caches the app for offline play, then watches for new versions. */
export async function startServiceWorker(): Promise<void> {
  // The code for updates is not needed to play, so it waits until it can come from the cache.
  if (!navigator.serviceWorker.controller) {
    const controlled = whenControllerChanges();
    if (!(await navigator.serviceWorker.register(SCRIPT)).active) await controlled;
  }
  await (await import('./updates')).watchForUpdates();
}
