import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';

const SCRIPT = './sw.js';

/** Whether a new version has been downloaded whole. */
export const isUpdateReady = signal(false);

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

const whenControllerChanges = (): Promise<unknown> =>
  new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));

/** Caches the app for offline play, then watches for new versions. */
export async function startServiceWorker(): Promise<void> {
  // workbox-window is only needed for updates, so it waits until it can come from the cache.
  if (!navigator.serviceWorker.controller) {
    const controlled = whenControllerChanges();
    if (!(await navigator.serviceWorker.register(SCRIPT)).active) await controlled;
  }
  const { Workbox } = await import('workbox-window');
  const offer = (): void => void (isUpdateReady.value = true);
  workbox = new Workbox(SCRIPT);
  workbox.addEventListener('waiting', offer);
  // Another tab has applied the update. This one is not reloaded until its player says so.
  workbox.addEventListener('controlling', offer);
  registration = await workbox.register();

  // Workbox misses a download that began before it did, or that follows two others.
  const follow = (): void =>
    registration?.installing?.addEventListener('statechange', () => {
      if (registration?.waiting) offer();
    });
  follow();
  registration?.addEventListener('updatefound', follow);
  // An installed app can stay open for weeks without the navigation that looks for an update.
  addEventListener('visibilitychange', () => document.hidden || void lookForUpdate());
}

async function lookForUpdate(): Promise<void> {
  await registration?.update().catch(() => {});
}

/** Moves to the newest version there is. Every move is saved already, so a game carries on. */
export async function applyUpdate(): Promise<void> {
  if (!isUpdateReady.value) await lookForUpdate();
  const download = registration?.installing;
  if (download) await new Promise((resolve) => download.addEventListener('statechange', resolve));
  if (registration?.waiting) {
    workbox?.messageSkipWaiting();
    await whenControllerChanges();
  }
  location.reload();
}
