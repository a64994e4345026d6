/**
 * Notes are for what must outlive a page that is closed at this very moment. They are written to
 * localStorage at once, where the database needs several turns of a main thread that may be busy.
 * They are this device's own, in no backup, and one that localStorage refuses is let go.
 */
const PREFIX = 'surefoot-note:';

function unlessRefused<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function readNote(name: string): unknown {
  return unlessRefused((): unknown => JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
}

export function writeNote(name: string, value: unknown): void {
  unlessRefused(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));
}

export function removeNote(name: string): void {
  unlessRefused(() => localStorage.removeItem(PREFIX + name));
}

/** The names that begin with `start`. */
export function noteNames(start = ''): string[] {
  return (unlessRefused(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}
