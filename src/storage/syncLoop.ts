import { onStorageChange } from './changes';
import { reportTrouble, RETRY_MS, type Trouble, troubleOf } from './trouble';

export interface SyncSteps {
  /** Writes whatever is waiting in memory. */
  readonly push: () => Promise<void>;
  /** Reads what the database holds now. */
  readonly pull: () => Promise<void>;
}

/**
 * Keeps memory and the database in step, one round at a time, and tries again after a failure.
 * Returns a function that asks for a round, and resolves when that round is over.
 */
export function startSyncLoop(game: string, { push, pull }: SyncSteps): () => Promise<void> {
  let latest = Promise.resolve();
  let isQueued = false;
  let isBehind = true;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function round(): Promise<void> {
    let trouble: Trouble | undefined;
    const note = (error: unknown): void => {
      trouble ??= troubleOf(error);
      isBehind = true;
    };
    isQueued = false;
    clearTimeout(retry);
    await push().catch(note);
    // A full disk can still be read.
    if (isBehind && (!trouble || trouble === 'full')) {
      isBehind = false;
      await pull().catch(note);
    }
    reportTrouble(game, trouble);
    if (trouble) retry = setTimeout(() => void sync(), RETRY_MS);
  }

  function sync(): Promise<void> {
    if (!isQueued) latest = latest.then(round);
    isQueued = true;
    return latest;
  }

  onStorageChange(() => {
    isBehind = true;
    void sync();
  });
  return sync;
}
