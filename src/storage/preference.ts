import { type Signal, signal } from '@preact/signals';
import { type GenericSchema, safeParse } from 'valibot';
import { RETRY_MS } from './trouble';

/** The backup finds every preference by this prefix. The script in index.html uses it too. */
export const PREFERENCE_PREFIX = 'surefoot:';

/** A key that begins so holds a note of what the player has done, and is no choice of theirs. */
export const NOTE_PREFIX = 'note.';

/** By key, the choices that localStorage has refused so far. */
export const unwrittenPreferences = new Map<string, unknown>();

/**
 * A small setting, as a signal that keeps itself in localStorage and in step with other tabs.
 * A value that is missing, damaged or out of reach reads as `fallback`.
 */
export function preference<Value>(
  key: string,
  schema: GenericSchema<unknown, Value>,
  fallback: NoInfer<Value>,
): Signal<Value> {
  const name = PREFERENCE_PREFIX + key;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function read(): Value {
    try {
      const parsed = safeParse(schema, JSON.parse(localStorage.getItem(name) ?? ''));
      return parsed.success ? parsed.output : fallback;
    } catch {
      return fallback;
    }
  }

  function write(): void {
    clearTimeout(retry);
    if (!unwrittenPreferences.has(key)) return;
    try {
      localStorage.setItem(name, JSON.stringify(unwrittenPreferences.get(key)));
      unwrittenPreferences.delete(key);
    } catch {
      retry = setTimeout(write, RETRY_MS);
    }
  }

  // Only the player's own changes are written, so that a default never passes for a choice.
  let lastRead: Value | undefined = read();
  const current = signal(lastRead);
  current.subscribe((value) => {
    if (value === lastRead) return;
    lastRead = undefined;
    unwrittenPreferences.set(key, value);
    write();
  });
  addEventListener('storage', (event) => {
    // Another tab's choice is the later one. An event with no key is about any of them.
    if (event.key === name) unwrittenPreferences.delete(key);
    else if (event.key !== null || unwrittenPreferences.has(key)) return;
    current.value = lastRead = read();
  });
  return current;
}
