import { tellAllTabs } from '../changes';
import { write } from '../connection';
import { STORES } from '../database';
import { openGameStore } from '../gameStore';
import { noteNames, removeNote } from '../notes';
import type { AnyGame } from './format';
import { removePreferences } from './preferences';

/** What games have worked out and kept. The service worker's copy of the app is named otherwise. */
async function eraseCaches(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith('surefoot-'));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Removes all progress and settings or, if it throws, nothing. */
export async function eraseEverything(games: readonly AnyGame[]): Promise<void> {
  await write(
    (transaction) => Promise.all(STORES.map(async (name) => transaction.objectStore(name).clear())),
    30_000,
  );
  for (const schema of games) {
    const { unwritten } = openGameStore(schema);
    unwritten.finished.clear();
    unwritten.saves.clear();
  }
  noteNames().forEach(removeNote);
  tellAllTabs();
  removePreferences();
  // Plain HTTP has no caches, and none of them holds anything of the player's.
  await eraseCaches().catch(() => {});
}
