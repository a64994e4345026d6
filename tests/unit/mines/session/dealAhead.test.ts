import { expect, test } from 'vitest';
import { minesSchema } from '../../../../src/mines/modes/schema';
import { createDealAhead } from '../../../../src/mines/session/dealAhead';
import { openSession } from '../../../../src/mines/session/open';
import { fakeEnvironment, fakeStore } from '../../session/fakes';
import { SMALL_PUZZLE } from '../modes/smallPuzzle';

const MOOR = { type: 'endless', region: 'moor', strength: 'steady' };
const STEEP = { ...MOOR, strength: 'steep' };
const OTHER = { ...SMALL_PUZZLE, mines: [9] };

/** Each job waits until the test settles it. */
function setUp() {
  const jobs = [];
  const ahead = createDealAhead((signal) => ({
    newSeed: () => 1,
    askPuzzle: () => new Promise((resolve, reject) => jobs.push({ signal, resolve, reject })),
  }));
  return { jobs, ahead };
}

test('a game is dealt once however often it is prepared, and is handed over once', async () => {
  const { jobs, ahead } = setUp();
  ahead.prepare(MOOR);
  ahead.prepare({ ...MOOR });
  expect(jobs).toHaveLength(1);
  jobs[0].resolve(OTHER);
  expect((await ahead.take(MOOR)).board).toBe(OTHER);
  expect(await ahead.take(MOOR)).toBeUndefined();
});

test('work is called off when another game is prepared or wanted', async () => {
  const { jobs, ahead } = setUp();
  ahead.prepare(MOOR);
  ahead.prepare(STEEP);
  expect(jobs.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  expect(await ahead.take(MOOR)).toBeUndefined();
  expect(jobs[1].signal.aborted).toBe(true);
});

test('a player who cancels and comes back waits for the same work', async () => {
  const { jobs, ahead } = setUp();
  ahead.prepare(MOOR);
  void ahead.take(MOOR);
  const again = ahead.take(MOOR);
  jobs[0].resolve(OTHER);
  expect([(await again).board, jobs.length]).toEqual([OTHER, 1]);
});

test('a late game does not call off the one that has taken its place', async () => {
  const { jobs, ahead } = setUp();
  ahead.prepare(MOOR);
  const taking = ahead.take(MOOR);
  ahead.prepare(STEEP);
  jobs[0].reject(new Error('Called off'));
  expect([await taking, jobs[1].signal.aborted]).toEqual([undefined, false]);
});

test('an endless puzzle is followed by the one dealt ahead, or by a new one if that failed', async () => {
  const { jobs, ahead } = setUp();
  const store = fakeStore(minesSchema);
  const services = {
    store,
    ahead,
    environment: fakeEnvironment(),
    today: () => '2026-12-29',
    winByFlags: () => true,
    dealer: { newSeed: () => 1, askPuzzle: async () => SMALL_PUZZLE },
  };
  async function dealNew(mode) {
    store.saves.clear();
    return (await openSession(mode, services)).save.value.record;
  }

  expect(await dealNew(MOOR)).toMatchObject({ board: SMALL_PUZZLE, rules: { winByFlags: false } });
  jobs[0].resolve(OTHER);
  expect((await dealNew(MOOR)).board).toBe(OTHER);
  jobs[1].reject(new Error('The worker stopped.'));
  expect((await dealNew(MOOR)).board).toBe(SMALL_PUZZLE);
  await dealNew({ type: 'trail', number: 1 });
  expect(jobs).toHaveLength(3);
});
