import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { darts, inDatabase, newDevice, openTab, resultOf, settle } from './device';

const game = (id, ...throws) => ({ id, throws });
const addresses = (tab) => tab.saves.value.map(({ address }) => address);

describe('one tab', () => {
  test('keeps a game for each address, and lists the latest first', async () => {
    const tab = await openTab();
    const now = vi.spyOn(Date, 'now');
    for (const [time, address] of ['/a', '/b', '/c', '/a'].entries()) {
      now.mockReturnValue(time);
      tab.save(address, game(address, time));
    }
    tab.dropSave('/b');
    expect(addresses(tab)).toEqual(['/a', '/c']);
    await settle();

    const later = await openTab();
    expect(addresses(later)).toEqual(['/a', '/c']);
    expect(await later.loadSave('/a')).toEqual(game('/a', 3));
    expect(await later.loadSave('/b')).toBeUndefined();
  });

  test('counts a result at once, removes its save, and keeps the next game there', async () => {
    const tab = await openTab();
    tab.save('/a', game('one', 5));
    await settle();
    tab.finish('/a', resultOf('one', 60), [{ ring: 'treble', at: 4 }]);
    expect([tab.summary.value, addresses(tab)]).toEqual([60, []]);
    tab.save('/a', game('two'));
    await settle();

    const later = await openTab();
    expect([tab.summary.value, later.summary.value]).toEqual([60, 60]);
    expect(await later.loadSave('/a')).toEqual(game('two'));
    expect(await later.loadResult('one')).toEqual(resultOf('one', 60));
    expect(await later.loadReplay('one')).toEqual([{ ring: 'treble', at: 4 }]);
  });

  test('keeps a board with no move, but does not list it as a game in progress', async () => {
    (await openTab()).keep('/a', game('dealt'));
    await settle();
    const later = await openTab();
    expect([await later.loadSave('/a'), addresses(later)]).toEqual([game('dealt'), []]);
  });

  test("does not mix one game's records with another's", async () => {
    const tab = await openTab();
    tab.save('/a', game('one'));
    tab.finish('/b', resultOf('two'), []);
    await settle();
    const other = await openTab({ ...darts, game: 'dart' });
    expect([other.summary.value, addresses(other), await other.loadResults()]).toEqual([0, [], []]);
  });

  test('reads a log of several pages whole, the oldest first', async () => {
    await openTab();
    const results = Array.from({ length: 2001 }, (_, index) => resultOf(`${index}`, 1, index));
    await inDatabase((database) => {
      const { store, done } = database.transaction('results', 'readwrite');
      for (const data of results) store.put({ version: 1, data }, ['darts', data.id]);
      return done;
    });
    const tab = await openTab();
    expect(tab.summary.value).toBe(2001);
    expect(await tab.loadResults()).toEqual(results);
  });

  test('reads neither the log nor any moves at start-up', async () => {
    const tab = await openTab();
    tab.save('/a', game('one'));
    tab.finish('/b', resultOf('two', 7), []);
    await settle();
    const reads = ['get', 'getAll', 'openCursor'].map((name) =>
      vi.spyOn(IDBObjectStore.prototype, name),
    );
    expect((await openTab()).summary.value).toBe(7);
    expect(reads.flatMap(({ mock }) => mock.contexts.map(({ name }) => name))).toEqual([
      'summaries',
    ]);
  });
});

describe('two tabs', () => {
  async function twoTabsOnOneGame() {
    const [first, second] = [await openTab(), await openTab()];
    first.save('/a', game('one', 1));
    await settle();
    await second.loadSave('/a');
    return [first, second];
  }

  test('a watcher follows the other tab, and never hears of its own moves', async () => {
    const [first, second] = await twoTabsOnOneGame();
    const seen = [];
    second.watchSave('/a', (save) => seen.push(save));
    for (const step of [
      () => first.save('/a', game('one', 1, 2)),
      () => second.save('/a', game('one', 1, 2, 3)),
      () => first.finish('/a', resultOf('one', 6), []),
    ]) {
      step();
      await settle();
    }
    expect(seen).toEqual([game('one', 1, 2), undefined]);
    expect([second.summary.value, second.revision.value]).toEqual([6, 1]);
  });

  test('a stale tab can neither overwrite nor drop a newer save', async () => {
    const [first, stale] = await twoTabsOnOneGame();
    first.save('/a', game('one', 1, 2));
    await settle();
    for (const step of [
      () => stale.save('/a', game('one', 1, 7)),
      () => stale.save('/a', game('one', 1, 7, 8)),
      () => stale.dropSave('/a'),
    ]) {
      step();
      await settle();
      expect(await first.loadSave('/a')).toEqual(game('one', 1, 2));
    }
  });

  test('a tab that wakes up stale is given the newer save, and carries on from it', async () => {
    const [first, stale] = await twoTabsOnOneGame();
    const onChange = vi.fn();
    stale.watchSave('/a', onChange);
    stale.channel.frozen = true;
    first.save('/a', game('one', 1, 2));
    await settle();
    stale.save('/a', game('one', 1, 7));
    await settle();
    expect(onChange.mock.calls).toEqual([[game('one', 1, 2)]]);
    stale.save('/a', game('one', 1, 2, 3));
    await settle();
    expect(await first.loadSave('/a')).toEqual(game('one', 1, 2, 3));
  });

  test('a stale tab cannot bring a finished game back', async () => {
    const [first, stale] = await twoTabsOnOneGame();
    first.finish('/a', resultOf('one'), []);
    await settle();
    stale.save('/a', game('one', 1, 7));
    await settle();
    expect([addresses(stale), addresses(await openTab())]).toEqual([[], []]);
  });

  test('however their results interleave and repeat, each counts once', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.record({ tab: fc.nat(1), score: fc.nat(9), waits: fc.boolean() })),
        async (steps) => {
          newDevice();
          const tabs = [await openTab(), await openTab()];
          for (const { tab, score, waits } of steps) {
            tabs[tab].finish('/a', resultOf(`${score}`, 2 ** score), []);
            if (waits) await settle();
          }
          await settle();
          await settle();
          const total = steps.reduce((sum, { score }) => sum | (2 ** score), 0);
          expect(tabs.map(({ summary }) => summary.value)).toEqual([total, total]);
        },
      ),
      { numRuns: 15 },
    ));
});
