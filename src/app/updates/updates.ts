import { Workbox } from 'workbox-window';
import { isUpdateReady, SCRIPT, whenControllerChanges } from './register';

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

export async function watchForUpdates(): Promise<void> {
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
