import type { IDBPDatabase } from 'idb';
import { abort, STORES, openDatabase, type Reading, type Writing } from './database';
import { StorageError, storageTrouble, troubleOf } from './trouble';

/** Storage that says nothing for this long is given up on, until the next try. */
const TIMEOUT_MS = 3000;

let connection: Promise<IDBPDatabase> | undefined;
let isUpgradeHeld = false;

function connect(): Promise<IDBPDatabase> {
  return (connection ??= openDatabase(() => (isUpgradeHeld = true)).finally(
    () => (isUpgradeHeld = false),
  ));
}

/** A connection that has failed may be dead for good (iOS drops them), so none is used again. */
function discard(failed: Promise<IDBPDatabase>): void {
  if (connection === failed) connection = undefined;
  failed.then(
    (database) => database.close(),
    () => {},
  );
}

async function attempt<Value>(
  mode: Reading['mode'],
  action: (transaction: never) => Promise<Value>,
  timeout = TIMEOUT_MS,
): Promise<Value> {
  const opening = connect();
  let transaction: Reading | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let keepWaiting!: () => void;
  const silence = new Promise<never>((_, reject) => {
    keepWaiting = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(
        () => reject(new StorageError(isUpgradeHeld ? 'held' : 'silent')),
        timeout,
      );
    };
  });
  try {
    keepWaiting();
    transaction = (await Promise.race([opening, silence])).transaction(STORES, mode);
    // Every request's answer passes through its transaction, so a long transaction is not taken for silence.
    transaction.addEventListener('success', keepWaiting, true);
    const finished = Promise.all([action(transaction as never), transaction.done]);
    return (await Promise.race([finished, silence]))[0];
  } catch (error) {
    abort(transaction);
    discard(opening);
    throw error instanceof StorageError ? error : (transaction?.error ?? error);
  } finally {
    clearTimeout(watchdog);
  }
}

function transact<Value>(...request: Parameters<typeof attempt<Value>>): Promise<Value> {
  return attempt(...request).catch((error: unknown) => {
    // A closed connection looks the same as blocked storage, until a new one is tried.
    if (troubleOf(error) === 'blocked') return attempt(...request);
    throw error;
  });
}

/** Runs `action` in one transaction. It never hangs, and `troubleOf` names the cause of a failure. */
export function read<Value>(
  action: (transaction: Reading) => Promise<Value>,
  timeout?: number,
): Promise<Value> {
  return transact('readonly', action, timeout);
}

/** As `read`. Either all of `action` is stored or none of it, and it may be run twice. */
export function write<Value>(
  action: (transaction: Writing) => Promise<Value>,
  timeout?: number,
): Promise<Value> {
  return transact('readwrite', action, timeout);
}

/** A read for a screen that is waiting. Where storage is known to be silent, it fails at once. */
export function readPromptly<Value>(
  action: (transaction: Reading) => Promise<Value>,
  timeout?: number,
): Promise<Value> {
  const trouble = storageTrouble.peek();
  if (trouble === 'silent' || trouble === 'held') return Promise.reject(new StorageError(trouble));
  return read(action, timeout).catch((error: unknown) => {
    throw new StorageError(troubleOf(error));
  });
}

/** As `readPromptly`, but gives nothing where storage fails. */
export function tryRead<Value>(
  action: (transaction: Reading) => Promise<Value>,
  timeout?: number,
): Promise<Value | undefined> {
  return readPromptly(action, timeout).catch(() => undefined);
}
