import { signal } from '@preact/signals';
import { Workbox } from 'workbox-window';
import { screenLoaded } from '../../ui/useLoaded';

/** Whether a new version has been downloaded whole. */
export const isUpdateReady = signal(false);

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

const nextEvent = (target: EventTarget, type: string): Promise<unknown> =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/**
 * This goes by the app's own registration. Workbox's events go by the page's controller, which on a
 * first visit can be another app's, and they miss a download that began before the page did.
 */
function watchForUpdates(own: ServiceWorkerRegistration): void {
  let running = own.active;
  function check(): void {
    running ??= own.active;
    // Another tab may have applied the update. This one is not reloaded until its player says so.
    if (running && (own.waiting || own.active !== running)) isUpdateReady.value = true;
    own.installing?.addEventListener('statechange', check);
  }
  check();
  own.addEventListener('updatefound', check);
  navigator.serviceWorker.addEventListener('controllerchange', check);
}

const refillCache = (): void => registration?.active?.postMessage({ type: 'REFILL' });

async function lookForUpdate(): Promise<void> {
  await registration?.update().catch(() => {});
}

function catchUp(): void {
  if (document.hidden) return;
  refillCache();
  void lookForUpdate();
}

/** A screen that never finishes loading must not keep the app from being cached. */
const LONGEST_WAIT_MS = 3000;

/** Caches the app for offline play, keeps it cached, and watches for new versions. */
export async function startServiceWorker(): Promise<void> {
  // On a first visit, fetching and hashing every file would hold up the screen that was asked for.
  if (!navigator.serviceWorker.controller) {
    await Promise.race([screenLoaded(), new Promise((end) => setTimeout(end, LONGEST_WAIT_MS))]);
  }
  workbox = new Workbox('./sw.js');
  registration = await workbox.register();
  if (registration) watchForUpdates(registration);
  refillCache();
  // An installed app can stay open for weeks without the navigation that looks for an update.
  addEventListener('visibilitychange', catchUp);
  addEventListener('online', catchUp);
}

/** Moves to the newest version there is. Every move is saved already, so a game carries on. */
export async function applyUpdate(): Promise<void> {
  if (!isUpdateReady.value) await lookForUpdate();
  if (registration?.installing) await nextEvent(registration.installing, 'statechange');
  const waiting = registration?.waiting;
  if (waiting) {
    workbox?.messageSkipWaiting();
    await nextEvent(waiting, 'statechange');
  }
  location.reload();
}
