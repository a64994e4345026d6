import { expect, test } from 'vitest';
import { puzzleRecord } from '../../../src/mines/modes/puzzle';
import { minesSchema } from '../../../src/mines/modes/schema';
import { streakOf } from '../../../src/mines/modes/streak';
import { stampOf } from '../../../src/mines/modes/trail';
import { daily, dailyPuzzle, puzzle } from '../mines/modes/results';
import { SMALL_PUZZLE } from '../mines/modes/smallPuzzle';
import { newDevice, openTab, settle } from './device';
import { exported, load, take } from './minesBackup';

const ADDRESS = '/mines/trail/31';
const STOP = { action: 'stop', cell: 9, at: 0 };
const DIG = { action: 'dig', cell: 1, at: 900 };

const recordOf = (...moves) => ({ ...puzzleRecord({ ...SMALL_PUZZLE, grid: 'hex' }), moves });
const saveOf = (...moves) => ({
  id: 'going',
  record: recordOf(...moves),
  elapsed: 900,
  startedOn: '2026-12-25',
  retried: false,
});

async function deviceWith(results, save) {
  newDevice();
  const store = await openTab(minesSchema);
  for (const result of results) store.finish(`/mines/${result.kind}`, result, recordOf(STOP, DIG));
  if (save) store.save(ADDRESS, save);
  await settle();
  return store;
}

test('a backup carries puzzles whole: their boards, stopped digs and stamps', async () => {
  const log = [
    puzzle('trail/1'),
    puzzle('endless/moor/steep', { stops: 1 }),
    dailyPuzzle('2026-12-25'),
  ];
  const { summary } = await deviceWith(log, saveOf(STOP));
  const file = await exported();
  const other = await deviceWith([]);
  await take(file);
  expect(await other.loadResults()).toEqual(log);
  expect(await other.loadReplay(log[1].id)).toEqual(recordOf(STOP, DIG));
  expect(await other.loadSave(ADDRESS)).toEqual(saveOf(STOP));
  expect(other.summary.value).toEqual(summary.value);
  expect(await (await exported()).text()).toBe(await file.text());
});

const PHONE = [
  [puzzle('trail/1'), puzzle('trail/2', { hints: 1 }), daily('2026-12-24')],
  saveOf(STOP),
];
const TABLET = [[puzzle('trail/1', { stops: 3 }), dailyPuzzle('2026-12-25')], saveOf(STOP, DIG)];

test.each([
  ['a phone', PHONE, TABLET],
  ['a tablet', TABLET, PHONE],
])(
  '%s keeps the better stamp, the further puzzle and one streak of two devices',
  async (_, here, there) => {
    await deviceWith(...there);
    const file = await exported();
    const store = await deviceWith(...here);
    await take(file);
    const progress = store.summary.value;
    expect([1, 2, 3].map((number) => stampOf(progress, number))).toEqual([
      'perfect',
      'done',
      undefined,
    ]);
    expect(streakOf(progress, '2026-12-25').current).toBe(2);
    expect(await store.loadSave(ADDRESS)).toEqual(saveOf(STOP, DIG));
  },
);

test('a copy with a stopped dig is not lost to one that went on without it', async () => {
  await deviceWith([], saveOf(DIG, { ...DIG, cell: 2 }));
  const file = await exported();
  await deviceWith([], saveOf(STOP));
  await take(file);
  const spares = await (await load('spares')).loadSpares([minesSchema]);
  expect(spares.map(({ save }) => save.record.moves)).toEqual([[STOP]]);
});
