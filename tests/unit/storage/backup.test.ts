import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../../src/lib/numbers';
import { fromColumns, toColumns } from '../../../src/storage/backup/columns';
import { noteClock } from '../../../src/storage/clockNotes';
import { darts, inDatabase, newDevice, openTab, resultOf, settle } from './device';
import { refusalIn } from './refusals';

const THROWS = [
  { ring: 'bull', at: 1 },
  { ring: 'treble', at: 2 },
];

async function openApp() {
  const tab = await openTab();
  const { exportBackup } = await import('../../../src/storage/backup/exportBackup');
  const { readBackup } = await import('../../../src/storage/backup/readBackup');
  const { importBackup, previewImport } = await import('../../../src/storage/backup/importBackup');
  const { eraseEverything } = await import('../../../src/storage/backup/erase');
  const read = (content) => readBackup(new Blob([content]), [darts]);
  return {
    ...tab,
    read,
    export: async () => (await exportBackup([darts])).file.text(),
    preview: async (content) => previewImport(await read(content)),
    import: async (content, onProgress) =>
      importBackup(await read(content), onProgress).then(settle),
    erase: () => eraseEverything([darts]).then(settle),
  };
}

/** Plays on a new device: `saves` maps each address to the id of its game. */
async function device({ scores = [], saves = {}, theme = undefined, throws = 1 } = {}) {
  newDevice();
  vi.spyOn(Date, 'now').mockReturnValue(1000);
  const app = await openApp();
  for (const score of scores) app.finish('/', resultOf(`game${score}`, score), THROWS);
  for (const [address, id] of Object.entries(saves))
    app.save(address, { id, throws: range(throws) });
  if (theme) localStorage.setItem('surefoot:theme', JSON.stringify(theme));
  await settle();
  return app;
}

const backupOf = async (played) => (await device(played)).export();
const PLAYED = { scores: [1, 2], saves: { '/café': 'going' }, theme: 'dark' };

test('a backup carries everything to another device', async () => {
  const backup = await backupOf(PLAYED);
  const app = await device();
  expect(await app.preview(backup)).toEqual({
    games: [
      {
        game: 'darts',
        finished: 2,
        saves: 1,
        replays: 0,
        forks: 0,
        displaced: 0,
        spares: 0,
        ended: 0,
      },
    ],
    preferences: 1,
    notes: 0,
  });
  expect(await app.loadResults()).toEqual([]);
  await app.import(backup);
  expect([app.summary.value, await app.loadReplay('game2')]).toEqual([3, THROWS]);
  expect(await app.export()).toBe(backup);
});

test('importing merges by union, and changes nothing when repeated', async () => {
  const backup = await backupOf({
    scores: [1, 2, 8],
    saves: { '/further': 'a', '/clash': 'b', '/new': 'c', '/over': 'game4' },
    theme: 'dark',
    throws: 2,
  });
  const app = await device({
    scores: [2, 4],
    saves: { '/further': 'a', '/clash': 'mine', '/finished': 'game8' },
    theme: 'light',
  });
  expect(await app.preview(backup)).toEqual({
    games: [
      {
        game: 'darts',
        finished: 2,
        saves: 3,
        replays: 0,
        forks: 0,
        displaced: 1,
        spares: 0,
        ended: 1,
      },
    ],
    preferences: 0,
    notes: 0,
  });
  await app.import(backup);
  const merged = await app.export();
  expect(app.summary.value).toBe(15);
  expect(JSON.parse(merged).preferences).toEqual({ theme: 'light' });
  expect(JSON.parse(merged).games.darts.saves).toMatchObject([
    { address: '/clash', save: { id: 'b', throws: [0, 1] } },
    { address: '/further', save: { id: 'a', throws: [0, 1] } },
    { address: '/new', save: { id: 'c', throws: [0, 1] } },
    { address: expect.stringMatching(/^spare\/\w+\/\/clash$/), save: { id: 'mine', throws: [0] } },
  ]);

  expect((await app.preview(backup)).games).toMatchObject([{ finished: 0, saves: 0 }]);
  await app.import(backup);
  expect([app.summary.value, await app.export()]).toEqual([15, merged]);
});

test('a long import tells how far it has got', async () => {
  const backup = JSON.parse(await backupOf());
  backup.games.darts.finished = range(1250).map((index) => ({ result: resultOf(`game${index}`) }));
  const app = await device();
  const shares = [];
  // Reading a long file waits for timers, to let the screen draw.
  vi.useRealTimers();
  await app.import(JSON.stringify(backup), (share) => shares.push(share));
  expect([shares, app.summary.value]).toEqual([[0.8, 1], 1250]);
});

test('an import that fails at its last record leaves nothing behind', async () => {
  const backup = await backupOf(PLAYED);
  const app = await device({ scores: [4] });
  const before = await app.export();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...request) {
    if (this.name === 'saves') throw new DOMException('Full.', 'QuotaExceededError');
    return put.apply(this, request);
  });
  await expect(app.import(backup)).rejects.toThrow('Full.');
  expect(await app.export()).toBe(before);
});

test('a backup restores a result that was damaged, and counts it once', async () => {
  const app = await device(PLAYED);
  const backup = await app.export();
  await inDatabase((database) => database.put('results', 'junk', ['darts', 'game2']));
  await app.import(backup);
  expect([app.summary.value, await app.export()]).toEqual([3, backup]);
});

test('a result whose replay is lost is still exported and imported', async () => {
  const first = await device(PLAYED);
  await inDatabase((database) => database.delete('replays', ['darts', 'game2']));
  const backup = await first.export();
  const app = await device();
  await app.import(backup);
  expect([app.summary.value, await app.loadReplay('game2')]).toEqual([3, undefined]);
});

test('with storage blocked, the backup holds what is in memory', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Blocked.', 'SecurityError');
  });
  const blocked = await openApp();
  blocked.finish('/', resultOf('game1', 7), THROWS);
  blocked.save('/a', { id: 'going', throws: [] });
  const backup = await blocked.export();
  const app = await device();
  await app.import(backup);
  expect([app.summary.value, (await app.loadSave('/a')).id]).toEqual([7, 'going']);
});

test("erasing leaves nothing of the player's, and spares other sites' settings", async () => {
  const empty = await backupOf();
  const app = await device(PLAYED);
  localStorage.setItem('another app', '1');
  noteClock('/café', { id: 'going', elapsed: 5, paused: true });
  await app.erase();
  expect([app.summary.value, app.saves.value, await app.export()]).toEqual([0, [], empty]);
  expect(Object.keys(localStorage)).toEqual(['another app']);
});

describe('a file that was saved again', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const pretty = (text) => JSON.stringify(JSON.parse(text), null, '\t');

  test.each([
    ['with a byte order mark', (text) => `\ufeff${text}`],
    ['as UTF-16', (text) => utf16(`\ufeff${text}`)],
    ['as big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
    ['as UTF-16 without a mark', utf16],
    ['as big-endian UTF-16 without a mark', (text) => utf16(text).swap16()],
    ['as Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['pretty-printed with CRLF', (text) => `\r\n${pretty(text).replaceAll('\n', '\r\n')}`],
  ])('%s gives the same', async (_, resave) => {
    const backup = await backupOf(PLAYED);
    const app = await device();
    await app.import(resave(backup));
    expect(await app.export()).toBe(backup);
  });
});

describe('a bad file', () => {
  const replacing = (from, to) => (text) => text.replace(from, to);

  test.each([
    ['empty', () => '', 'emptyFile', /empty/],
    [
      'a picture',
      () => Uint8Array.of(0x89, 0x50, 0x4e, 0x47),
      'notBackup',
      /not a Surefoot backup/,
    ],
    ['other JSON', () => '{"name":"surefoot","version":1}', 'notBackup', /not a Surefoot backup/],
    ['two files in one', (text) => text + text, 'invalidJson', /not valid JSON/],
    [
      'too deep',
      replacing('"dark"', '['.repeat(1e5) + ']'.repeat(1e5)),
      'nestedTooDeeply',
      /nested too deeply/,
    ],
    [
      'of a later format',
      replacing('"version":1,"pref', '"version":2,"pref'),
      'newerBackup',
      /newer version/,
    ],
    [
      'of later records',
      replacing('"version":1,"saves', '"version":2,"saves'),
      'newerBackup',
      /newer version/,
    ],
    ['of a later game', replacing('"darts"', '"bowls"'), 'newerBackup', /newer version/],
    [
      'missing a part',
      replacing('"saves"', '"safes"'),
      'damagedOutline',
      /damaged: its "games.darts.saves"/,
    ],
    [
      'wrong in a result',
      replacing('"score":2', '"score":"2"'),
      'damagedFinishedGame',
      /damaged: finished game 2 of/,
    ],
    [
      'ragged in a replay',
      replacing('"at":[1,2]', '"at":[1]'),
      'damagedFinishedGame',
      /damaged: finished game 1 of/,
    ],
    [
      'wrong in a save',
      replacing('"throws"', '"rows"'),
      'damagedSave',
      /damaged: game in progress 1 of/,
    ],
  ])('%s is refused with the cause', async (_, spoil, code, message) => {
    const app = await device(PLAYED);
    const refusal = await refusalIn(app.read(spoil(await app.export())));
    expect(refusal).toMatchObject({ code, text: expect.stringMatching(message) });
  });

  test('cut off anywhere is refused as cut off', async () => {
    const app = await device(PLAYED);
    const backup = (await app.export()).trim();
    for (let end = backup.indexOf('"version"'); end < backup.length; end++) {
      expect(await refusalIn(app.read(backup.slice(0, end)))).toEqual({
        code: 'backupCutOff',
        text: expect.stringMatching(/cut off/),
      });
    }
  });

  test('over the limit is refused unread', async () => {
    const { readBackup } = await import('../../../src/storage/backup/readBackup');
    expect(await refusalIn(readBackup({ size: 500_000_001 }, []))).toEqual({
      code: 'fileTooLarge',
      values: { megabytes: 500 },
      text: expect.stringMatching(/up to 500 MB/),
    });
  });
});

test('columns give back any record unchanged', () => {
  const moves = fc.array(fc.record({ at: fc.nat(), to: fc.jsonValue() }, { requiredKeys: ['at'] }));
  fc.assert(
    fc.property(fc.record({ moves, other: fc.jsonValue() }), (record) => {
      const json = JSON.stringify(record);
      const packed = JSON.stringify(toColumns(JSON.parse(json)));
      expect(fromColumns(JSON.parse(packed))).toEqual(JSON.parse(json));
    }),
  );
});
