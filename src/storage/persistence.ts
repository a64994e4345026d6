import { signal } from '@preact/signals';

/** Not a preference: it is about this device, so a backup must not carry it to another. */
const ASKED_KEY = 'surefoot-asked-to-persist';

/** Asks the browser never to evict the app's storage, and says whether it agreed. */
export async function requestPersistence(): Promise<boolean> {
  try {
    localStorage.setItem(ASKED_KEY, 'true');
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Whether a game has been won since the page loaded. */
export const hasWon = signal(false);

/** A win is progress worth keeping. Firefox puts the question to the player, so it is asked once. */
export function protectProgress(): void {
  hasWon.value = true;
  try {
    if (!localStorage.getItem(ASKED_KEY)) void requestPersistence();
  } catch {
    // Storage is blocked, so there is nothing to keep.
  }
}

export async function isPersistent(): Promise<boolean> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}
