import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { darts, inDatabase, newDevice, openTab, resultOf, settle } from './device';

/** Darts at version 2: a save names its address, and each throw of a replay its game's score. */
const darts2 = {
  ...darts,
  version: 2,
  replay: v.array(v.object({ ring: v.string(), at: v.number(), of: v.number() })),
  save: v.object({ ...darts.save.entries, address: v.string() }),
  upgrade(kind, record, _, { address, result }) {
    if (kind === 'result') return { ...record, score: record.score * 10 };
    if (kind === 'save') return { ...record, address };
    return record.map((dart) => ({ ...dart, of: result.score }));
  },
};

const THROW = { ring: 'bull', at: 9 };
const UPGRADED = [{ ...THROW, of: 30 }];

const load = (name) => import(`../../../src/storage/backup/${name}.ts`);

async function deviceAtVersion1() {
  const tab = await openTab();
  tab.finish('/a', resultOf('done', 3), [THROW]);
  tab.save('/b', { id: 'going', throws: [1] });
  tab.save('spare/1a//b', { id: 'spare', throws: [2] });
  await settle();
  tab.channel.frozen = true;
}

async function expectUpgraded(tab) {
  expect(await tab.loadReplay('done')).toEqual(UPGRADED);
  expect(await tab.loadSave('/b')).toMatchObject({ address: '/b' });
  const spares = await (await load('spares')).loadSpares([darts2]);
  expect(spares.map(({ save }) => save)).toEqual([{ id: 'spare', throws: [2], address: '/b' }]);
}

test('an upgrade is told the address of a save, and the upgraded result of a replay', async () => {
  await deviceAtVersion1();
  await expectUpgraded(await openTab(darts2));
});

test.each([
  ['an older backup', darts],
  ['a backup of older records', darts2],
])('so it is for %s', async (_, writer) => {
  await deviceAtVersion1();
  await openTab(writer);
  const { file } = await (await load('exportBackup')).exportBackup([writer]);
  newDevice();
  const tab = await openTab(darts2);
  const backup = await (await load('readBackup')).readBackup(file, [darts2]);
  await (await load('importBackup')).importBackup(backup);
  await expectUpgraded(tab);
});

test('so it is for a game that an older page did not live to log', async () => {
  const note = { version: 1, address: '/a', result: resultOf('done', 3), replay: [THROW] };
  localStorage.setItem('surefoot-note:finished:darts:done', JSON.stringify(note));
  await openTab(darts2);
  expect(await (await openTab(darts2)).loadReplay('done')).toEqual(UPGRADED);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('an older replay that has lost its result waits for it, and is not set aside', async () => {
  await deviceAtVersion1();
  const key = ['darts', 'done'];
  const result = await inDatabase((database) => database.get('results', key));
  await inDatabase((database) => database.delete('results', key));
  const tab = await openTab(darts2);
  expect(await tab.loadReplay('done')).toBeUndefined();
  await settle();
  await inDatabase((database) => database.put('results', result, key));
  expect(await tab.loadReplay('done')).toEqual(UPGRADED);
});

test('a cached summary is rebuilt, once, when the version rises', async () => {
  await deviceAtVersion1();
  expect((await openTab(darts2)).summary.value).toBe(30);
  const scans = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect((await openTab(darts2)).summary.value).toBe(30);
  expect(scans).not.toHaveBeenCalled();
});
