import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { blocksSchema } from '../../../src/blocks/rules/records';
import { addDays } from '../../../src/lib/dates';
import { range } from '../../../src/lib/numbers';
import { mulberry32 } from '../../../src/lib/random';
import { minesSchema } from '../../../src/mines/modes/schema';
import { packText, unpackText } from '../../../src/storage/backup/progressText';
import { tilesSchema } from '../../../src/tiles/rules/records';
import { daily, result } from '../mines/modes/results';
import { darts, newDevice, openTab, resultOf, settle } from './device';
import { refusalIn } from './refusals';

const THROWS = [{ ring: 'bull', at: 1 }];
const random = mulberry32(1);
const below = (limit) => Math.floor(random() * limit);
const noise = (length) =>
  range(length)
    .map(() => below(36).toString(36))
    .join('');

async function openDevice(schema) {
  newDevice();
  const store = await openTab(schema);
  const { copyProgress, COPY_LIMIT } = await import('../../../src/storage/backup/copyProgress');
  const { exportBackup } = await import('../../../src/storage/backup/exportBackup');
  const { readBackup } = await import('../../../src/storage/backup/readBackup');
  const { importBackup, previewImport } = await import('../../../src/storage/backup/importBackup');
  const take = async (file) => {
    const backup = await readBackup(file, [schema]);
    const { games } = await previewImport(backup);
    await importBackup(backup).then(settle);
    return games[0];
  };
  return {
    ...store,
    COPY_LIMIT,
    take,
    copy: () => copyProgress([schema]),
    paste: async (text) => take(await unpackText(text)),
    export: async () => (await exportBackup([schema])).file,
  };
}

test('a short history is copied whole', async () => {
  const from = await openDevice(darts);
  from.finish('/', resultOf('one'), THROWS);
  from.save('/next', { id: 'two', throws: [3] });
  localStorage.setItem('surefoot:theme', '"dark"');
  await settle();
  const [copied, backup] = [await from.copy(), await (await from.export()).text()];
  expect(copied).toMatchObject({ isWhole: true, isComplete: true, carried: 1, finished: 1 });

  const to = await openDevice(darts);
  await to.paste(copied.text);
  expect(await (await to.export()).text()).toBe(backup);
});

test('moves and a photo that do not fit are left out, and a backup adds them later', async () => {
  const from = await openDevice(darts);
  const replays = range(5).map(() => [{ ring: noise(100_000), at: 1 }]);
  replays.forEach((replay, age) => from.finish('/', resultOf(`game${age}`, 1, -age), replay));
  localStorage.setItem('surefoot:photo', `"${noise(400_000)}"`);
  await settle();
  const [copied, backup] = [await from.copy(), await from.export()];
  expect(copied).toMatchObject({ isWhole: false, carried: 5 });
  expect(copied.text.length).toBeLessThanOrEqual(from.COPY_LIMIT);

  const to = await openDevice(darts);
  const replaysHere = () => Promise.all(range(5).map((age) => to.loadReplay(`game${age}`)));
  await to.paste(copied.text);
  expect((await replaysHere()).map(Boolean)).toEqual([true, true, true, false, false]);
  expect(localStorage.getItem('surefoot:photo')).toBeNull();
  expect(await to.take(backup)).toMatchObject({ finished: 0, forks: 0, replays: 2 });
  expect(await replaysHere()).toEqual(replays);
  expect(await to.take(backup)).toMatchObject({ finished: 0, replays: 0 });
});

const either = (...choices) => choices[below(choices.length)];
const recordsIn = (names) => (summary) =>
  Object.values(summary).map((tally) => names.map((name) => tally[name]));

// Long ids make a few hundred games too many.
test.each([
  {
    schema: minesSchema,
    play(index) {
      const changes = {
        time: below(1e6),
        stars: below(4),
        hints: below(2),
        outcome: either('cleared', 'flagged', 'lost'),
      };
      if (index % 10 === 0) return daily(addDays('2026-01-01', below(30)), changes);
      return result({
        kind: either(`level/${1 + below(8)}`, 'free/9x9/10', 'classic/9x9/10'),
        ...changes,
      });
    },
    // Its counts are totals, which are of the results that came.
    recordsOf: (summary) => ({ ...summary, counts: undefined }),
  },
  {
    schema: tilesSchema,
    play: () => ({
      side: either(3, 4, 5),
      moves: below(1e4),
      time: below(1e6),
      assisted: random() < 0.5,
      linked: false,
    }),
    recordsOf: recordsIn(['bestTime', 'fewestMoves']),
  },
  {
    schema: blocksSchema,
    play: () => ({
      mode: either('marathon', 'sprint', 'classic'),
      outcome: either('cleared', 'toppedOut'),
      score: below(1e6),
      lines: below(1e4),
      time: below(1e6),
    }),
    recordsOf: recordsIn(['bestScore', 'mostLines', 'bestTime']),
  },
])('a long history of $schema.game keeps its records and its latest games', async (game) => {
  const { schema, play, recordsOf } = game;
  const log = range(600).map((index) => ({ ...play(index), id: noise(2500), endedAt: index }));
  const section = {
    version: schema.version,
    saves: [],
    finished: log.map((result) => ({ result })),
  };
  const backup = {
    format: 'surefoot-backup',
    version: 1,
    preferences: {},
    games: { [schema.game]: section },
  };
  const from = await openDevice(schema);
  await from.take(new Blob([JSON.stringify(backup)]));
  const { text, carried } = await from.copy();
  expect(text.length).toBeLessThanOrEqual(from.COPY_LIMIT);
  expect(text.length).toBeGreaterThan(from.COPY_LIMIT - 3000);

  const to = await openDevice(schema);
  await to.paste(text);
  const results = await to.loadResults();
  expect(results).toHaveLength(carried);
  expect(results.slice(-20)).toEqual(log.slice(-20));
  expect(recordsOf(to.summary.value)).toEqual(recordsOf(from.summary.value));
});

const JSON_TEXT = JSON.stringify({ note: `é${noise(500)}` });

test.each([
  ['as it is', (text) => text],
  ['among words', (text) => `My game: "${text}". Sent from my phone`],
  ['wrapped and quoted by a mail program', (text) => text.replace(/.{1,72}/g, '> $&\r\n')],
  ['with a capital from a notes program', (text) => `\ufeffS${text.slice(1)}\n`],
])('copied text is read %s', async (_, change) => {
  expect(await (await unpackText(change(await packText(JSON_TEXT)))).text()).toBe(JSON_TEXT);
});

test.each([
  [() => '', 'notProgress', /not Surefoot progress/],
  [(text) => text.slice(0, -30), 'textCutOff', /cut off/],
  [(text) => text.slice(0, 100) + text.slice(104), 'textChanged', /changed on its way/],
  [(text) => `${text.slice(0, 100)}…${text.slice(100)}`, 'textChanged', /changed on its way/],
  [(text) => text + ' '.repeat(2e6), 'textTooLong', /over 2 million characters/],
  [
    () => `surefoot-progress:${gzipSync(Buffer.alloc(51e6)).toString('base64')}:end`,
    'textUnpacksTooLarge',
    /over 50 MB/,
  ],
])('bad text %# is refused with its cause', async (change, code, cause) => {
  const refusal = await refusalIn(unpackText(change(await packText(JSON_TEXT))));
  expect(refusal).toMatchObject({ code, text: expect.stringMatching(cause) });
});
