import { expect, test } from 'vitest';
import { minesSchema } from '../../../src/mines/modes/schema';
import { newRecord } from '../../../src/mines/modes/spec';
import { boardFromRows } from '../../../src/mines/rules/board';
import { result } from '../mines/modes/results';
import { newDevice, openTab, settle } from './device';
import { exported, take } from './minesBackup';

const RECORD = newRecord(boardFromRows(['.*.'], [0, 0]));
const WIN = result({ kind: 'level/1', stars: 3 });
const JUDGED = { ...WIN, lucky: 0, flags: 0 };
const SEALED = { seals: { 'level/1': WIN.endedAt }, counts: { unjudged: 0 } };

async function deviceWith(...results) {
  newDevice();
  const store = await openTab(minesSchema);
  for (const each of results) store.finish('/mines/level/1', each, RECORD);
  await settle();
  return store;
}

test('a win gains its findings once, for good, and in every tab', async () => {
  const store = await deviceWith(WIN);
  const other = await openTab(minesSchema);
  expect(store.summary.value).toMatchObject({ counts: { unjudged: 1 } });
  await Promise.all([store.addFindings([JUDGED]), other.addFindings([JUDGED])]).then(settle);
  for (const tab of [store, other, await openTab(minesSchema)]) {
    expect(tab.summary.value).toMatchObject(SEALED);
    expect(await tab.loadResults()).toEqual([JUDGED]);
  }
});

test('findings may come before the win has been written', async () => {
  const store = await deviceWith();
  store.finish('/mines/level/1', WIN, RECORD);
  const adding = store.addFindings([JUDGED]);
  expect(store.summary.value).toMatchObject(SEALED);
  await adding;
  expect((await openTab(minesSchema)).summary.value).toMatchObject(SEALED);
});

test('findings go to their own ending of a game that ended twice', async () => {
  const other = { ...WIN, time: WIN.time + 1 };
  const store = await deviceWith(other);
  store.finish('/mines/level/1', WIN, RECORD);
  await settle();
  await store.addFindings([JUDGED]);
  const luckByTime = (await store.loadResults()).map(({ time, lucky }) => [time, lucky]);
  expect(luckByTime).toEqual([
    [other.time, undefined],
    [WIN.time, 0],
  ]);
});

test.each([
  ['here', JUDGED, WIN],
  ['in the backup', WIN, JUDGED],
])('a win that is judged only %s merges as one game, with its seal', async (_, here, there) => {
  await deviceWith(there);
  const file = await exported();
  const store = await deviceWith(here);
  await take(file);
  expect(await store.loadResults()).toEqual([JUDGED]);
  expect(store.summary.value).toMatchObject(SEALED);
});
