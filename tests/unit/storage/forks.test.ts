import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { fromColumns } from '../../../src/storage/backup/columns';
import { originOf } from '../../../src/storage/ids';
import { parseSaveKey } from '../../../src/storage/spareKeys';
import { newDevice, openTab, settle } from './device';
import { falling, mines, tiles } from './players';

const NOTHING = { finished: 0, forks: 0, replays: 0, saves: 0, displaced: 0, spares: 0, ended: 0 };
const [LEVEL] = mines.addresses;
let now = 0;

async function openDevice(player) {
  newDevice();
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  const { schema } = player;
  const store = await openTab(schema);
  const { exportBackup } = await import('../../../src/storage/backup/exportBackup');
  const { readBackup } = await import('../../../src/storage/backup/readBackup');
  const { importBackup, previewImport } = await import('../../../src/storage/backup/importBackup');
  const { bringBack, loadSpares } = await import('../../../src/storage/backup/spares');
  const file = async () => (await exportBackup([schema])).file;
  return {
    store,
    file,
    async deal(address) {
      if (!(await store.loadSave(address))) store.save(address, player.deal(`game${++now}x`));
      await settle();
    },
    async play(address, ...choices) {
      for (const choice of choices) {
        const before = (await store.loadSave(address)) ?? player.deal(`game${++now}x`);
        const { save, result, replay } = player.play(before, choice, address, ++now);
        if (save) store.save(address, save);
        else store.finish(address, result, replay);
        await settle();
      }
    },
    /** Imports a file, and gives what its preview said. */
    async take(from) {
      const backup = await readBackup(from, [schema]);
      const [preview] = (await previewImport(backup)).games;
      await importBackup(backup);
      await settle();
      return preview;
    },
    async bringBack() {
      const [spare] = await loadSpares([schema]);
      if (spare) await bringBack(spare).then(settle);
    },
    async contents() {
      const { saves, finished } = JSON.parse(await (await file()).text()).games[schema.game];
      return {
        saves: saves.map(({ address, save }) => ({ ...parseSaveKey(address), save })),
        results: finished.map(({ result }) => result),
        replays: finished.map(({ result, replay }) => ({
          id: result.id,
          endedAt: result.endedAt,
          ...fromColumns(replay),
        })),
        summary: store.summary.value,
      };
    },
  };
}

const carry = async (from, to) => to.take(await from.file());

/** Two devices with the same game in progress, one move in. */
async function forked(player) {
  const [a, b] = [await openDevice(player), await openDevice(player)];
  await a.play(player.addresses[0], 6);
  await carry(a, b);
  return [a, b];
}

const movesAt = async ({ store }) => (await store.loadSave(LEVEL))?.record.moves.length;

describe('a game played on two devices', () => {
  test('carries on from the further copy, however late the other was saved', async () => {
    const [a, b] = await forked(mines);
    await b.play(LEVEL, 0, 0, 6, 6);
    await a.play(LEVEL, 3);
    expect(await carry(a, b)).toMatchObject({ ...NOTHING, spares: 1 });
    expect(await carry(b, a)).toMatchObject({ ...NOTHING, saves: 1, displaced: 1 });
    expect([await movesAt(a), await movesAt(b)]).toEqual([5, 5]);
  });

  test('has its lesser copy brought back and finished, even after the further has been', async () => {
    const [a, b] = await forked(mines);
    await b.play(LEVEL, 0, 0, 6, 6);
    await a.play(LEVEL, 3);
    await carry(b, a);
    await a.play(LEVEL, 8);
    await a.bringBack();
    expect(await movesAt(a)).toBe(2);
    await a.play(LEVEL, 0, 0, 0, 0);
    expect((await a.store.loadResults()).map(({ outcome }) => outcome)).toEqual([
      'lost',
      'cleared',
    ]);
    expect((await a.contents()).saves).toEqual([]);
  });

  test('leaves no spare where one copy only went on from the other', async () => {
    const [a, b] = await forked(mines);
    await b.play(LEVEL, 0);
    expect(await carry(a, b)).toMatchObject(NOTHING);
    expect(await carry(b, a)).toMatchObject({ ...NOTHING, saves: 1 });
    await b.play(LEVEL, 8);
    expect(await carry(b, a)).toMatchObject({ ...NOTHING, finished: 1, ended: 1 });
    expect((await a.contents()).saves).toEqual([]);
  });

  test('keeps a win there beside a loss here', async () => {
    const [a, b] = await forked(mines);
    await b.play(LEVEL, 8);
    await a.play(LEVEL, 0, 0, 0, 0, 0);
    expect(await carry(a, b)).toMatchObject({ ...NOTHING, finished: 1, forks: 1 });
    expect(b.store.summary.value.levels[1].stars).toBe(3);
    const results = await b.store.loadResults();
    const replays = await Promise.all(results.map(({ id }) => b.store.loadReplay(id)));
    expect(replays.map(({ moves }) => moves.length)).toEqual([2, 6]);
  });

  test('of Blocks, given up there, goes on here and has its score counted', async () => {
    const [a, b] = await forked(falling);
    await b.play('marathon', 1, 2, 3);
    const { position } = await b.store.loadSave('marathon');
    await a.play('marathon', 9);
    await a.deal('marathon');
    expect(await carry(a, b)).toMatchObject({ ...NOTHING, finished: 1 });
    expect((await b.store.loadSave('marathon')).position).toEqual(position);
    await b.play('marathon', 9);
    expect(b.store.summary.value.marathon).toMatchObject({ games: 2, bestScore: position.score });
  });

  test('of Blocks goes on here even if the other ended with more points and time', async () => {
    const [a, b] = await forked(falling);
    await b.play('marathon', 0);
    await a.play('marathon', 3, 7, 1, 9);
    expect(await carry(a, b)).toMatchObject({ ...NOTHING, finished: 1 });
    expect((await b.store.loadSave('marathon')).position.dealt).toBe(3);
  });

  test('of Blocks leaves nothing behind where it only went on, and ended, elsewhere', async () => {
    const [a, b] = await forked(falling);
    await b.play('marathon', 0, 3);
    expect(await carry(b, a)).toMatchObject({ ...NOTHING, saves: 1 });
    await a.play('marathon', 7, 9);
    expect(await carry(a, b)).toMatchObject({ ...NOTHING, finished: 1, ended: 1 });
  });
});

describe.each([
  ['Mines', mines],
  ['Tiles', tiles],
  ['Blocks', falling],
])('in %s', (_, player) => {
  const [address] = player.addresses;

  test('a save with no moves gives way to a real game', async () => {
    const [a, b] = [await openDevice(player), await openDevice(player)];
    await a.play(address, 6);
    await b.deal(address);
    expect(await carry(b, a)).toMatchObject(NOTHING);
    expect(await carry(a, b)).toMatchObject({ ...NOTHING, saves: 1 });
    expect(await b.store.loadSave(address)).toEqual(await a.store.loadSave(address));
  });

  const anonymous = (record) => ({ ...record, id: originOf(record.id) });
  const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();
  const isBegun = ({ save }) => player.schema.moves.count(save) > 0;

  function expectMovesKept({ save }, { saves, replays }) {
    const kin = (list) => list.filter(({ id }) => originOf(id) === originOf(save.id));
    const others = kin(saves.map((each) => each.save));
    const line = player.lineOf(save);
    const lines = [
      ...others.map((other) => [...player.lineOf(other), ...(other.undone ?? []).toReversed()]),
      ...kin(replays).map(player.lineOf),
      [],
    ];
    expect(lines.map((each) => each.slice(0, line.length))).toContainEqual(line);
  }

  async function expectSoundImport(from, to) {
    const [theirs, before, file] = [await from.contents(), await to.contents(), await from.file()];
    const preview = await to.take(file);
    const after = await to.contents();

    expect(after.results).toEqual(expect.arrayContaining(before.results));
    expect(after.replays).toEqual(expect.arrayContaining(before.replays));
    const union = new Set(sorted([...before.results, ...theirs.results].map(anonymous)));
    expect(sorted(after.results.map(anonymous))).toEqual([...union].sort());
    for (const entry of [...before.saves, ...theirs.saves]) expectMovesKept(entry, after);
    for (const { summary } of [before, theirs]) {
      expect(after.summary.levels?.[1]?.stars ?? 0).toBeGreaterThanOrEqual(
        summary.levels?.[1]?.stars ?? 0,
      );
      const days = ({ dailies = {} }) =>
        Object.keys(dailies).filter((day) => dailies[day].onItsDay);
      expect(days(after.summary)).toEqual(expect.arrayContaining(days(summary)));
    }

    const current = ({ saves }) =>
      sorted(saves.filter(({ isSpare }) => !isSpare).map(({ save }) => anonymous(save)));
    expect(preview.finished).toBe(after.results.length - before.results.length);
    expect(preview.saves).toBe(
      current(after).filter((save) => !current(before).includes(save)).length,
    );
    if (preview.finished + preview.saves + preview.spares === 0)
      expect(current(after)).toEqual(current(before));

    const merged = await (await to.file()).text();
    expect(await to.take(file)).toMatchObject(NOTHING);
    expect(await (await to.file()).text()).toBe(merged);
  }

  /** What two devices must agree on. Ids of forks and the times of moves are each one's own. */
  async function likenessOf(device) {
    const { saves, results, summary } = await device.contents();
    const movesOf = (save) => [...player.lineOf(save), ...(save.undone ?? []).toReversed()];
    return {
      saves: sorted(saves.filter(isBegun).map((each) => ({ ...each, save: movesOf(each.save) }))),
      results: sorted(results.map(anonymous)),
      summary: JSON.parse(
        JSON.stringify(summary, (key, value) => (key === 'id' ? originOf(value) : value)),
      ),
    };
  }

  const side = fc.nat(1);
  const steps = fc.array(
    fc.oneof(
      {
        weight: 6,
        arbitrary: fc.record({
          side,
          at: fc.constantFrom(...player.addresses),
          choices: fc.array(fc.nat(9), { minLength: 1, maxLength: 3 }),
        }),
      },
      { weight: 4, arbitrary: fc.record({ side, does: fc.constant('import') }) },
      { weight: 1, arbitrary: fc.record({ side, does: fc.constantFrom('deal', 'bringBack') }) },
    ),
    { minLength: 6, maxLength: 20, size: 'max' },
  );

  test('any play and imports on two devices lose nothing, and leave both alike', () =>
    fc.assert(
      fc.asyncProperty(steps, async (list) => {
        const devices = await forked(player);
        for (const { side, does, at, choices } of list) {
          const [device, other] = [devices[side], devices[1 - side]];
          if (does === 'import') await expectSoundImport(other, device);
          else if (does) await device[does](address);
          else await device.play(at, ...choices);
        }
        const [a, b] = devices;
        await expectSoundImport(a, b);
        await expectSoundImport(b, a);
        expect(await likenessOf(a)).toEqual(await likenessOf(b));
      }),
      { numRuns: Number(process.env.RUNS ?? 40) },
    ));
});
