import { computed, signal } from '@preact/signals';

/**
 * Why storage cannot be used. `silent` is no answer at all, `held` is an upgrade that another tab
 * holds up, and `newer` is a database that a later version of the app has written.
 */
export type Trouble = 'blocked' | 'full' | 'silent' | 'held' | 'newer';

/** How long a write that has failed waits for its next try. */
export const RETRY_MS = 2000;

export class StorageError extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(`Storage is ${trouble}.`);
    this.trouble = trouble;
  }
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof StorageError) return error.trouble;
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

const troubleByGame = signal<Readonly<Record<string, Trouble | undefined>>>({});

/** What keeps any game from being stored just now. */
export const storageTrouble = computed(() => Object.values(troubleByGame.value).find(Boolean));

export function reportTrouble(game: string, trouble: Trouble | undefined): void {
  troubleByGame.value = { ...troubleByGame.peek(), [game]: trouble };
}
