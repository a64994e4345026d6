import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

/** docs/storage.md describes them. */
export const STORES = ['results', 'replays', 'saves', 'segments', 'summaries', 'setAside'];

export type Reading = IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

export const canWrite = (transaction: Reading): transaction is Writing =>
  transaction.mode === 'readwrite';

type Migration = (
  database: IDBPDatabase,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void | Promise<void>;

/** Entry N takes the database from version N to N + 1. Add to the end, and never edit one. */
export const MIGRATIONS: Migration[] = [
  (database) => {
    for (const name of ['results', 'replays', 'summaries']) {
      database.createObjectStore(name);
    }
    database.createObjectStore('saves').createIndex('savedAt', 'savedAt');
    database.createObjectStore('setAside', { autoIncrement: true });
  },
  // A save of version 1 is one with no segments, and gains them when it is next written.
  (database) => void database.createObjectStore('segments'),
  // No store changes. It keeps older versions of the app away from the records of puzzles.
  () => {},
  // The same, for relaxed games and for the findings in results.
  () => {},
];

/** Opens the database and brings it up to date. One from a newer version gives a VersionError. */
export async function openDatabase(onBlocked: () => void): Promise<IDBPDatabase> {
  const database = await openDB('surefoot', MIGRATIONS.length, {
    upgrade(upgrading, from, _to, transaction) {
      const migrate = async (): Promise<void> => {
        for (const migration of MIGRATIONS.slice(from)) await migration(upgrading, transaction);
      };
      // An abort leaves the old version whole.
      Promise.all([transaction.done, migrate()]).catch(() => abort(transaction));
    },
    blocked: onBlocked,
    // A newer version in another tab is waiting to upgrade.
    blocking: () => database.close(),
  });
  return database;
}

export function abort(transaction?: { abort(): void }): void {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}
