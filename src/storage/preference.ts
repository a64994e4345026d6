import { type Signal, signal } from '@preact/signals';
import { type GenericSchema, safeParse } from 'valibot';

/** The backup finds every preference by this prefix. The script in index.html uses it too. */
export const PREFERENCE_PREFIX = 'surefoot:';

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

  function read(): Value {
    try {
      const parsed = safeParse(schema, JSON.parse(localStorage.getItem(name) ?? ''));
      return parsed.success ? parsed.output : fallback;
    } catch {
      return fallback;
    }
  }

  // Only the player's own changes are written, so that a default never passes for a choice.
  let lastRead: Value | undefined = read();
  const current = signal(lastRead);
  current.subscribe((value) => {
    if (value === lastRead) return;
    lastRead = undefined;
    try {
      localStorage.setItem(name, JSON.stringify(value));
    } catch {
      // Storage is blocked or full, so the choice lasts for this visit only.
    }
  });
  addEventListener('storage', (event) => {
    if (event.key === name || event.key === null) current.value = lastRead = read();
  });
  return current;
}
