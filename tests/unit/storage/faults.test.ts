import { openDB } from 'idb';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { darts, inDatabase, openTab, pass, resultOf, settle } from './device';

const game = (id, ...throws) => ({ id, throws });

const refusing = (name) => () => {
  throw new DOMException('Refused.', name);
};

const FAULTS = {
  blocked: () => vi.spyOn(indexedDB, 'open').mockImplementation(refusing('SecurityError')),
  full: () =>
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refusing('QuotaExceededError')),
  silent: () => vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest()),
};

async function deviceWithProgress() {
  const tab = await openTab();
  tab.finish('/a', resultOf('old', 10), []);
  tab.finish('/a', resultOf('older', 20), []);
  tab.save('/a', game('paused', 1, 2));
  await settle();
}

test.each(Object.keys(FAULTS))('%s storage: memory serves until it is back', async (name) => {
  await deviceWithProgress();
  const fault = FAULTS[name]();
  const tab = await openTab();
  await pass(3000);
  await tab.ready;
  tab.finish('/b', resultOf('new', 5), []);
  tab.save('/c', game('going', 3));
  await pass(3000);
  expect(tab.trouble.value).toBe(name);
  expect(await tab.loadSave('/c')).toEqual(game('going', 3));
  expect(await tab.loadResults()).toContainEqual(resultOf('new', 5));

  fault.mockRestore();
  await pass(3000);
  await pass(3000);
  expect([tab.trouble.value, tab.summary.value]).toEqual([undefined, 35]);
  const later = await openTab();
  expect(later.summary.value).toBe(35);
  expect(later.saves.value.map(({ address }) => address).sort()).toEqual(['/a', '/c']);
});

test.each([
  ['shorter', game('blind', 9), 'paused', 'blind'],
  ['longer', game('blind', 9, 8, 7, 6), 'blind', 'paused'],
])('a %s game begun over a save that was out of reach', async (_, blind, carriesOn, setAside) => {
  await deviceWithProgress();
  const fault = FAULTS.blocked();
  const tab = await openTab();
  tab.watchSave('/a', () => {});
  expect(await tab.loadSave('/a')).toBeUndefined();
  tab.save('/a', blind);
  await settle();
  fault.mockRestore();
  await pass(2000);
  expect((await tab.loadSave('/a')).id).toBe(carriesOn);
  const kept = await inDatabase((database) => database.getAll('setAside'));
  expect(kept.map(({ record }) => record.data.id)).toEqual([setAside]);
});

test('a result and the removal of its save are stored together or not at all', async () => {
  await deviceWithProgress();
  const tab = await openTab();
  await tab.loadSave('/a');
  vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(refusing('UnknownError'));
  tab.finish('/a', resultOf('paused', 3), []);
  await settle();
  const stored = await inDatabase((database) =>
    Promise.all(['results', 'saves', 'summaries'].map((name) => database.getAll(name))),
  );
  expect(stored).toMatchObject([
    [{ data: { id: 'old' } }, { data: { id: 'older' } }],
    [{ data: game('paused', 1, 2) }],
    [{ count: 2, summary: 30 }],
  ]);
});

test('a result whose page was closed before the database had it is logged by the next, once', async () => {
  await deviceWithProgress();
  const closing = await openTab();
  await closing.loadSave('/a');
  const fault = vi
    .spyOn(IDBDatabase.prototype, 'transaction')
    .mockImplementation(refusing('AbortError'));
  closing.finish('/a', resultOf('paused', 3), [{ ring: 'bull', at: 9 }]);
  await settle();
  closing.channel.frozen = true;
  vi.clearAllTimers();
  fault.mockRestore();

  for (const next of [await openTab(), await openTab()]) {
    expect([next.summary.value, await next.loadSave('/a')]).toEqual([33, undefined]);
    expect(await next.loadReplay('paused')).toEqual([{ ring: 'bull', at: 9 }]);
  }
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a read that fails says so, and is not taken for no games', async () => {
  await deviceWithProgress();
  FAULTS.blocked();
  const tab = await openTab();
  const onTrouble = vi.fn();
  expect([tab.isRead.value, await tab.loadResults(onTrouble)]).toEqual([false, []]);
  expect(onTrouble.mock.calls).toEqual([['blocked']]);
  await expect(tab.loadReplay('old')).rejects.toMatchObject({ trouble: 'blocked' });
});

describe('damage', () => {
  const DAMAGE = [null, 'text', { version: 1 }, { version: 1, data: { id: 5 } }, { version: 99 }];

  test.each(DAMAGE.map((each) => [each]))('%j is set aside, and the rest loads', async (record) => {
    await deviceWithProgress();
    await inDatabase(async (database) => {
      await database.put('results', record, ['darts', 'old']);
      await database.put('replays', record, ['darts', 'older']);
      await database.put('saves', record, ['darts', '/a']);
    });
    const tab = await openTab();
    expect(await tab.loadResults()).toEqual([resultOf('older', 20)]);
    expect([await tab.loadReplay('older'), await tab.loadSave('/a')]).toEqual([
      undefined,
      undefined,
    ]);
    await settle();
    expect([tab.summary.value, tab.saves.value, tab.trouble.value]).toEqual([20, [], undefined]);
    const kept = await inDatabase((database) => database.getAll('setAside'));
    expect(kept.map((entry) => entry.record)).toEqual([record, record, record]);
  });

  test('a damaged summary is rebuilt from the log', async () => {
    await deviceWithProgress();
    await inDatabase((database) => database.put('summaries', { summary: 'x' }, 'darts'));
    expect((await openTab()).summary.value).toBe(30);
    const cached = await inDatabase((database) => database.get('summaries', 'darts'));
    expect(cached).toMatchObject({ count: 2, summary: 30 });
  });
});

describe('versions', () => {
  const addStore = (database) => void database.createObjectStore('extra');

  test('an upgrade keeps the records, and the older tab is asked to update', async () => {
    const older = await openTab();
    await deviceWithProgress();
    const newer = await openTab(darts, [addStore]);
    expect([newer.summary.value, newer.trouble.value]).toEqual([30, undefined]);
    older.save('/b', game('late'));
    await settle();
    expect(older.trouble.value).toBe('newer');
    expect(await newer.loadSave('/b')).toBeUndefined();
  });

  test('an upgrade that another tab holds up goes ahead when that tab lets go', async () => {
    await deviceWithProgress();
    const stubborn = await openDB('surefoot');
    const newer = await openTab(darts, [addStore]);
    newer.finish('/b', resultOf('new', 5), []);
    for (let round = 0; round < 3; round++) {
      await pass(3000);
      expect(newer.trouble.value).toBe('held');
    }
    stubborn.close();
    await pass(2000);
    expect([newer.summary.value, newer.trouble.value]).toEqual([35, undefined]);
  });

  test('a migration that fails leaves the old version whole', async () => {
    await deviceWithProgress();
    const broken = await openTab(darts, [
      async (_, transaction) => {
        await transaction.objectStore('results').clear();
        throw new Error('A bug.');
      },
    ]);
    expect(broken.trouble.value).toBe('blocked');
    expect(await (await openTab()).loadResults()).toHaveLength(2);
  });

  test('older records are upgraded step by step as they are read', async () => {
    await deviceWithProgress();
    const tab = await openTab({
      ...darts,
      version: 3,
      save: v.object({ id: v.string(), steps: v.array(v.number()) }),
      upgrade: (kind, record, from) =>
        kind === 'save' ? { id: record.id, steps: [...(record.steps ?? []), from] } : record,
    });
    expect(await tab.loadSave('/a')).toEqual({ id: 'paused', steps: [1, 2] });
    expect(tab.summary.value).toBe(30);
  });
});
