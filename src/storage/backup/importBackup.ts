import { tellAllTabs } from '../changes';
import { read, write } from '../connection';
import { canWrite, type Reading } from '../database';
import { logOf } from '../log';
import { newId } from '../newId';
import { listSaves, type Slot } from '../saveSlots';
import { shelfOf } from '../shelf';
import { BULK_PATIENCE_MS } from './format';
import { readPreferences, removePreferences, writePreferences } from './preferences';
import type { BackedUpGame, Backup } from './readBackup';

export interface GameAdditions {
  readonly game: string;
  readonly finished: number;
  readonly saves: number;
  /** Games in progress that stay out, because this device has another game at their address. */
  readonly clashes: number;
}

/** What a backup has that this device has not. */
export interface Additions {
  readonly games: readonly GameAdditions[];
  readonly preferences: number;
}

/** Is told the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

const BATCH_SIZE = 1000;

/** Counts what a game's part of a backup adds. In a transaction that can write, it adds it too. */
async function merge(
  transaction: Reading,
  backedUp: BackedUpGame,
  onBatch: (size: number) => void,
): Promise<GameAdditions> {
  const { schema, finished, saves } = backedUp;
  const log = logOf(schema);
  const shelf = shelfOf(schema, 'save', schema.save);
  const added = { game: schema.game, finished: 0, saves: 0, clashes: 0 };

  for (let start = 0; start < finished.length; start += BATCH_SIZE) {
    const batch = finished.slice(start, start + BATCH_SIZE);
    const fresh = await log.lacking(transaction, batch);
    added.finished += fresh.length;
    if (canWrite(transaction) && fresh.length > 0) await log.append(transaction, fresh);
    onBatch(batch.length);
  }

  // A game that is in progress here may have been finished on the other device.
  const finishedIds = new Set(finished.map(({ result }) => result.id));
  const inProgress = new Map<string, Slot<{ readonly id: string }>>();
  for (const { address } of await listSaves(transaction, schema.game)) {
    const stored = await shelf.get(transaction, address);
    if (stored && !finishedIds.has(stored.data.id)) inProgress.set(address, stored);
    else if (canWrite(transaction)) await shelf.delete(transaction, address);
  }

  for (const { address, savedAt, save } of saves) {
    const here = inProgress.get(address);
    if (finishedIds.has(save.id) || (await log.results.has(transaction, save.id))) continue;
    if (here && here.data?.id !== save.id) added.clashes++;
    else if (!here || savedAt > (here.savedAt ?? 0)) {
      added.saves++;
      inProgress.set(address, { savedAt, data: save });
      if (canWrite(transaction)) {
        await shelf.put(transaction, address, save, { savedAt, stamp: newId() });
      }
    }
  }
  return added;
}

function mergeAll(
  { games }: Backup,
  transaction: Reading,
  onProgress?: OnProgress,
): Promise<GameAdditions[]> {
  const total = games.reduce((sum, { finished }) => sum + finished.length, 0);
  let done = 0;
  function onBatch(size: number): void {
    done += size;
    onProgress?.(done / total);
  }
  return Promise.all(games.map((game) => merge(transaction, game, onBatch)));
}

/** A choice that was made on this device stands. */
function newPreferences(backup: Backup): Record<string, unknown> {
  const here = readPreferences();
  return Object.fromEntries(
    Object.entries(backup.preferences).filter(([key]) => !Object.hasOwn(here, key)),
  );
}

export async function previewImport(backup: Backup, onProgress?: OnProgress): Promise<Additions> {
  return {
    games: await read((transaction) => mergeAll(backup, transaction, onProgress)),
    preferences: Object.keys(newPreferences(backup)).length,
  };
}

/** Adds all that `previewImport` lists or, if it throws, nothing. */
export async function importBackup(backup: Backup, onProgress?: OnProgress): Promise<void> {
  const preferences = newPreferences(backup);
  try {
    // These go first, because they can be taken back and a committed transaction cannot.
    writePreferences(preferences);
    await write((transaction) => mergeAll(backup, transaction, onProgress), BULK_PATIENCE_MS);
  } catch (error) {
    removePreferences(Object.keys(preferences));
    throw error;
  }
  tellAllTabs();
}
