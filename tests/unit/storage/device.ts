import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import * as v from 'valibot';
import { afterEach, beforeEach, vi } from 'vitest';

/** A game that stands for any: storage knows none. */
export const darts = {
  game: 'darts',
  version: 1,
  result: v.object({ id: v.string(), endedAt: v.number(), score: v.number() }),
  replay: v.array(v.object({ ring: v.string(), at: v.number() })),
  save: v.object({ id: v.string(), throws: v.array(v.number()) }),
  moves: {
    count: ({ throws }) => throws.length,
    areIn: (save, other) => save.throws.every((score, at) => score === other.throws[at]),
    areInEnding: () => true,
  },
  summary: { schema: v.number(), empty: 0, add: (total, { score }) => total + score },
};

export const resultOf = (id, score = 1, endedAt = 0) => ({ id, endedAt, score });

let channels = [];

/** Stands in for BroadcastChannel. A tab that is `frozen` hears nothing. */
class Channel {
  frozen = false;
  constructor() {
    channels.push(this);
  }
  postMessage() {
    if (!channels.includes(this)) return;
    for (const other of channels) if (other !== this && !other.frozen) other.onmessage();
  }
}

/** Starts again with empty storage and no tabs. */
export function newDevice() {
  const items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  };
  const events = new EventTarget();
  channels = [];
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
  vi.stubGlobal('BroadcastChannel', Channel);
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('dispatchEvent', events.dispatchEvent.bind(events));
  vi.stubGlobal(
    'StorageEvent',
    class extends Event {
      key = null;
    },
  );
}

// The clock is faked so that a test can skip a wait, and so that no retry outlives its test.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  newDevice();
});

afterEach(() => {
  vi.clearAllTimers();
  vi.restoreAllMocks();
});

/** Lets the fake database, which runs on immediates, finish what it has been given. */
export async function settle() {
  for (let turn = 0; turn < 300; turn++) await new Promise(setImmediate);
}

export async function pass(ms) {
  await settle();
  vi.advanceTimersByTime(ms);
  await settle();
}

/** Loads storage afresh, as a new tab does. `migrations` make it a later version of the app. */
export async function openTab(schema = darts, migrations = []) {
  vi.resetModules();
  (await import('../../../src/storage/database')).MIGRATIONS.push(...migrations);
  const { openGameStore } = await import('../../../src/storage/gameStore');
  const { storageTrouble } = await import('../../../src/storage/trouble');
  const store = openGameStore(schema);
  await settle();
  return { ...store, trouble: storageTrouble, channel: channels.at(-1) };
}

/** Works on the database behind the app's back. */
export async function inDatabase(work) {
  const database = await openDB('surefoot');
  return Promise.resolve(work(database)).finally(() => database.close());
}
