const listeners = new Set<() => void>();

function tellThisTab(): void {
  for (const listener of listeners) listener();
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel('surefoot'), { onmessage: tellThisTab });
  } catch {
    // Firefox refuses one when cookies are blocked, and then tabs share no storage to hear about.
  }
}

const otherTabs = openChannel();
// A tab that was frozen in the background may have missed messages.
addEventListener('visibilitychange', () => document.hidden || tellThisTab());

/** Calls back whenever the database may hold something that this tab has not seen. */
export function onStorageChange(listener: () => void): void {
  listeners.add(listener);
}

export function tellOtherTabs(): void {
  otherTabs?.postMessage(null);
}

export function tellAllTabs(): void {
  tellThisTab();
  tellOtherTabs();
}
