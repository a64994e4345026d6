import fc from 'fast-check';
import { openDB } from 'idb';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../../src/lib/numbers';
import { darts, inDatabase, newDevice, openTab, pass, resultOf, settle } from './device';

const checked = vi.fn(() => true);

/** Darts with two lists, one of them nested, and a check that needs the whole of that one. */
const match = {
  ...darts,
  save: v.pipe(
    v.object({
      id: v.string(),
      leg: v.object({ throws: v.array(v.pipe(v.object({ at: v.number() }), v.check(checked))) }),
      undone: v.array(v.number()),
    }),
    v.check(({ leg }) => (leg.throws[0]?.at ?? 0) === 0),
  ),
  moves: {
    count: ({ leg }) => leg.throws.length,
    areIn: ({ leg }, other) => leg.throws.every(({ at }, n) => at === other.leg.throws[n]?.at),
    areInEnding: () => true,
  },
};

const game = (length, id = 'one') => ({
  id,
  leg: { throws: range(length).map((at) => ({ at })) },
  undone: [],
});
const withThrows = (save, throws) => ({ ...save, leg: { throws } });
const thrown = (save, at = save.leg.throws.length) =>
  withThrows(save, [...save.leg.throws, { at }]);

const SECOND = ['darts', '/a', 'leg.throws', 1];
const countOf = (store) => inDatabase((database) => database.count(store));
const backup = (name) => import(`../../../src/storage/backup/${name}.ts`);
const reloaded = async (schema = match) => (await openTab(schema)).loadSave('/a');

async function tabWith(save) {
  const tab = await openTab(match);
  tab.save('/a', save);
  await settle();
  return tab;
}

/** A tab that shows the game at `/a`, and keeps what it is given as `shown`. */
async function follower() {
  const tab = await openTab(match);
  const following = { ...tab, shown: await tab.loadSave('/a') };
  tab.watchSave('/a', (save) => (following.shown = save));
  return following;
}

test('a move writes, reads and checks as much late in a game as early, in both tabs', async () => {
  async function costOfMoves(length) {
    newDevice();
    let save = game(length);
    const [playing, following] = [await tabWith(save), await follower()];
    const [puts, ...reads] = ['put', 'get', 'getAll'].map((name) =>
      vi.spyOn(IDBObjectStore.prototype, name),
    );
    checked.mockClear();
    for (let move = 0; move < 4; move++) {
      playing.save('/a', (save = thrown(save)));
      await settle();
      expect(following.shown).toEqual(save);
    }
    const throwsIn = (values) => JSON.stringify(values).match(/"at"/g).length;
    const cost = {
      written: throwsIn(puts.mock.calls),
      read: throwsIn(reads.flatMap(({ mock }) => mock.results.map(({ value }) => value.result))),
      checked: checked.mock.calls.length,
    };
    vi.restoreAllMocks();
    return cost;
  }
  // The second of these moves fills a segment.
  const early = await costOfMoves(198);
  expect(early.written).toBe(99 + 100 + 1 + 2);
  expect(await costOfMoves(5598)).toEqual(early);
});

test('however two tabs add, take back and replace, both show what a reload finds', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.record({
          mover: fc.nat(1),
          cut: fc.oneof(fc.constant(0), fc.nat(150)),
          added: fc.nat(250),
          isEdited: fc.boolean(),
          isHeard: fc.boolean(),
        }),
        { minLength: 3, maxLength: 7 },
      ),
      async (steps) => {
        newDevice();
        await tabWith(game(150));
        const tabs = [await follower(), await follower()];
        let [mover, isBehind, at] = [0, false, 1000];
        for (const [index, { cut, added, isEdited, ...step }] of steps.entries()) {
          if (!isBehind) mover = step.mover;
          const [tab, other] = [tabs[mover], tabs[1 - mover]];
          other.channel.frozen = isBehind = !step.isHeard && index < steps.length - 1;
          const { leg, undone } = tab.shown;
          const throws = leg.throws.slice(0, Math.max(2, leg.throws.length - cut));
          throws.push(...range(added).map(() => ({ at: at++ })));
          if (isEdited && cut > 0) throws[1] = { at: at++ };
          const save = {
            ...withThrows(tab.shown, throws),
            undone: cut > 0 ? [...undone, ...range(cut)] : undone.slice(0, added),
          };
          tab.save('/a', (tab.shown = save));
          await settle();
          if (!isBehind) expect(other.shown).toEqual(save);
        }
        expect(await reloaded()).toEqual(tabs[mover].shown);
      },
    ),
    { numRuns: 12 },
  ));

test('a stale tab changes no segment, and is given the whole of the newer game', async () => {
  const save = game(199);
  const [first, stale] = [await tabWith(save), await follower()];
  stale.channel.frozen = true;
  first.save('/a', thrown(save));
  await settle();
  stale.save('/a', thrown(stale.shown, 777));
  await settle();
  expect([stale.shown, await reloaded()]).toEqual([game(200), game(200)]);
});

test('a write that fails between a segment and its save changes neither, and is made later', async () => {
  const save = game(199);
  const tab = await tabWith(save);
  const { put } = IDBObjectStore.prototype;
  const fault = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...inputs) {
    if (this.name === 'saves') throw new DOMException('Refused.', 'QuotaExceededError');
    return put.apply(this, inputs);
  });
  tab.save('/a', thrown(save));
  await settle();
  expect([await countOf('segments'), await reloaded()]).toEqual([1, save]);
  fault.mockRestore();
  await pass(2000);
  expect([await countOf('segments'), await reloaded()]).toEqual([2, game(200)]);
});

test.each([
  ['finished', (tab) => tab.finish('/a', resultOf('one'), [])],
  ['dropped', (tab) => tab.dropSave('/a')],
  ['replaced', (tab) => tab.save('/a', game(3, 'two'))],
  ['erased', async () => (await backup('erase')).eraseEverything([match])],
])('a game that is %s leaves no segment', async (_, end) => {
  const tab = await tabWith(game(250));
  expect(await countOf('segments')).toBe(2);
  await end(tab);
  await settle();
  expect(await countOf('segments')).toBe(0);
});

test('a game that is played on after everything was erased is written whole', async () => {
  const save = game(250);
  const tab = await tabWith(save);
  await (await backup('erase')).eraseEverything([match]);
  tab.save('/a', thrown(save));
  await settle();
  expect(await reloaded()).toEqual(game(251));
});

test('backups hold whole saves, and long games that parted both survive an import', async () => {
  const lesser = thrown(game(210), 777);
  await tabWith(game(330));
  const { file } = await (await backup('exportBackup')).exportBackup([match]);
  expect(JSON.parse(await file.text())).toMatchObject({
    version: 1,
    games: { darts: { saves: [{ save: game(330) }] } },
  });

  newDevice();
  const tab = await tabWith(lesser);
  const read = await (await backup('readBackup')).readBackup(file, [match]);
  await (await backup('importBackup')).importBackup(read);
  expect(await tab.loadSave('/a')).toEqual(game(330));
  const { loadSpares, bringBack } = await backup('spares');
  await bringBack((await loadSpares([match]))[0]);
  expect((await tab.loadSave('/a')).leg).toEqual(lesser.leg);
  expect((await loadSpares([match])).map(({ save }) => save)).toEqual([game(330)]);
  expect(await countOf('segments')).toBe(2 + 3);
});

describe('damage', () => {
  const changeHead = (change) => async (database) => {
    const head = await database.get('saves', ['darts', '/a']);
    await database.put('saves', { ...head, ...change }, ['darts', '/a']);
  };

  test.each([
    ['a missing segment', (database) => database.delete('segments', SECOND)],
    ['a short segment', (database) => database.put('segments', [{ at: 1 }], SECOND)],
    ['a segment that is no list', (database) => database.put('segments', 'text', SECOND)],
    ['a segment of other things', (database) => database.put('segments', range(100), SECOND)],
    ['a lost list of segments', changeHead({ segments: undefined, data: game(1) })],
    ['a garbled list of segments', changeHead({ segments: { 'leg.throws': 2 } })],
  ])('%s sets the save aside with all that is left of it', async (_, damage) => {
    await tabWith(game(250));
    await inDatabase(damage);
    const [head, segments] = await inDatabase((database) =>
      Promise.all([database.get('saves', ['darts', '/a']), database.getAll('segments')]),
    );
    expect(await reloaded()).toBeUndefined();
    await settle();
    const [kept, ...more] = await inDatabase((database) => database.getAll('setAside'));
    expect([kept.record, kept.segments.map(([, items]) => items)]).toEqual([head, segments]);
    expect([more, await countOf('saves'), await countOf('segments')]).toEqual([[], 0, 0]);
  });

  test('a tab that follows is never shown a damaged move', async () => {
    const save = game(250);
    const [playing, following] = [await tabWith(save), await follower()];
    playing.save('/a', thrown(save, 'late'));
    await settle();
    expect([following.shown, await countOf('setAside')]).toEqual([undefined, 1]);
  });
});

describe('versions', () => {
  test('a long save in a database of version 1 opens whole, and is played on', async () => {
    vi.resetModules();
    const [first] = (await import('../../../src/storage/database')).MIGRATIONS;
    const old = await openDB('surefoot', 1, { upgrade: first });
    const head = { version: 1, data: game(250), savedAt: 5, stamp: 'old' };
    await old.put('saves', head, ['darts', '/a']);
    await old.put('results', { version: 1, data: resultOf('done', 7) }, ['darts', 'done']);
    old.close();

    const tab = await openTab(match);
    const save = await tab.loadSave('/a');
    expect([save, tab.summary.value, tab.saves.value]).toEqual([
      game(250),
      7,
      [{ address: '/a', savedAt: 5 }],
    ]);
    tab.save('/a', thrown(save));
    await settle();
    expect([await countOf('segments'), await reloaded()]).toEqual([2, game(251)]);
    await expect(openDB('surefoot', 1)).rejects.toMatchObject({ name: 'VersionError' });
  });

  test('an upgrade is given the whole save, and the next move rewrites every segment', async () => {
    const later = {
      ...match,
      version: 2,
      upgrade: (_, save) =>
        withThrows(
          save,
          save.leg.throws.map(({ at }) => ({ at: at * 2 })),
        ),
    };
    (await tabWith(game(250))).channel.frozen = true;
    const tab = await openTab(later);
    const save = thrown(await tab.loadSave('/a'));
    expect(save.leg.throws[249]).toEqual({ at: 498 });
    tab.save('/a', save);
    await settle();
    expect(await reloaded(later)).toEqual(save);
  });
});
