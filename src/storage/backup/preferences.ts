import { PREFERENCE_PREFIX, unwrittenPreferences } from '../preference';

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFERENCE_PREFIX))
      .map((name) => name.slice(PREFERENCE_PREFIX.length));
  } catch {
    return [];
  }
}

/** Every choice that the player has made on this device. */
export function readPreferences(): Record<string, unknown> {
  const entries = storedKeys().flatMap((key): [string, unknown][] => {
    try {
      return [[key, JSON.parse(localStorage.getItem(PREFERENCE_PREFIX + key) ?? '')]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries([...entries, ...unwrittenPreferences]);
}

/** A tab is not told of its own changes to localStorage, so its signals need this. */
const rereadSignals = (): boolean => dispatchEvent(new StorageEvent('storage'));

export function writePreferences(values: Readonly<Record<string, unknown>>): void {
  for (const [key, value] of Object.entries(values)) {
    localStorage.setItem(PREFERENCE_PREFIX + key, JSON.stringify(value));
  }
  rereadSignals();
}

export function removePreferences(keys = [...storedKeys(), ...unwrittenPreferences.keys()]): void {
  for (const key of keys) unwrittenPreferences.delete(key);
  for (const key of storedKeys()) {
    if (keys.includes(key)) localStorage.removeItem(PREFERENCE_PREFIX + key);
  }
  rereadSignals();
}
