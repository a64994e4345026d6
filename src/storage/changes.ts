const listeners = new Set<() => void>();
const otherTabs = new BroadcastChannel('surefoot');

function tellThisTab(): void {
  for (const listener of listeners) listener();
}

otherTabs.onmessage = tellThisTab;
// A tab that was frozen in the background may have missed messages.
addEventListener('visibilitychange', () => document.hidden || tellThisTab());

/** Calls back whenever the database may hold something that this tab has not seen. */
export function onStorageChange(listener: () => void): void {
  listeners.add(listener);
}

export function tellOtherTabs(): void {
  otherTabs.postMessage(null);
}

export function tellAllTabs(): void {
  tellThisTab();
  tellOtherTabs();
}
