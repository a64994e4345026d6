import { signal } from '@preact/signals';
import type { GameSchema, Logged, Saved } from '../../../src/lib/gameSchema';
import { mulberry32 } from '../../../src/lib/random';
import type { Environment } from '../../../src/session/environment';
import type { SessionStore } from '../../../src/session/session';
import type { ClockNote } from '../../../src/storage/clockNotes';

/** A world in which time passes only by `advance`. Share one between sessions to fake a reload. */
export function fakeEnvironment() {
  const timers = new Set<{ due: number; callback: () => void }>();
  const notes = new Map<string, ClockNote>();
  const hidden = signal(false);
  let time = 0;
  let idCount = 0;

  const environment: Environment = {
    hidden,
    now: () => time,
    timestamp: () => Date.UTC(2026, 11, 25) + time,
    after(delayMs, callback) {
      const timer = { due: time + delayMs, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    random: mulberry32(1),
    newId: () => `id${++idCount}`,
    clockNoteOf: (address, { id }) =>
      notes.get(address)?.id === id ? notes.get(address) : undefined,
    noteClock: (address, note) => void notes.set(address, note),
  };

  function advance(ms: number) {
    const end = time + ms;
    for (;;) {
      const [next] = [...timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      timers.delete(next);
      time = next.due;
      next.callback();
    }
    time = end;
  }

  /** The page dies without a word: its timers never fire. */
  const crash = () => timers.clear();

  return { ...environment, hidden, notes, timers, advance, crash };
}

/** A store in memory. A game's schema gives it that game's summary. */
export function fakeStore<Result extends Logged, Replay, Save extends Saved, Summary>(
  schema: Pick<GameSchema<Result, Replay, Save, Summary>, 'summary' | 'save' | 'replay'>,
) {
  const saves = new Map<string, Save>();
  /** The addresses whose board is only kept, and is no game in progress. */
  const kept = new Set<string>();
  const finished: { address: string; result: Result; replay: Replay }[] = [];
  /** Every save that was handed to `save`, in order. */
  const writes: Save[] = [];
  const watchers = new Set<{ address: string; onChange: (save: Save | undefined) => void }>();
  const summary = signal(schema.summary.empty);

  function put(address: string, save?: Save) {
    kept.delete(address);
    if (save) saves.set(address, save);
    else saves.delete(address);
  }

  const store: SessionStore<Result, Replay, Save, Summary> = {
    ready: Promise.resolve(),
    summary,
    loadSave: async (address) => saves.get(address),
    save(address, save) {
      put(address, save);
      writes.push(save);
    },
    keep(address, save) {
      put(address, save);
      kept.add(address);
    },
    dropSave: (address) => put(address),
    watchSave(address, onChange) {
      const watcher = { address, onChange };
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    },
    finish(address, result, replay) {
      if (saves.get(address)?.id === result.id) put(address);
      finished.push({ address, result, replay });
      summary.value = schema.summary.add(summary.peek(), result);
    },
  };

  /** What another tab does: it writes a save, or with none removes it. */
  function changeElsewhere(address: string, save?: Save) {
    put(address, save);
    for (const watcher of [...watchers]) if (watcher.address === address) watcher.onChange(save);
  }

  return { ...store, saves, kept, finished, writes, watchers, changeElsewhere };
}
