import { expect, test } from 'vitest';
import { RUN_MS, type DealRequest } from '../../../../src/mines/rush/run';
import { rushSchema } from '../../../../src/mines/rush/schema';
import { loadRushSession } from '../../../../src/mines/session/rush';
import { QUEUE_LENGTH } from '../../../../src/mines/session/rushQueue';
import { fakeEnvironment, fakeStore } from '../../session/fakes';
import { DEALT, LUCKY, PROVEN, runWith } from '../rush/support';

const address = '/mines/rush';
const settle = () => new Promise((resolve) => setTimeout(resolve));

function device() {
  const [environment, store] = [fakeEnvironment(), fakeStore(rushSchema)];
  const worker = { isBroken: false, requests: [] as DealRequest[] };
  async function deal(request: DealRequest) {
    if (worker.isBroken) throw new Error('The worker stopped.');
    worker.requests.push(request);
    return DEALT;
  }
  async function open() {
    const session = await loadRushSession({ address, store, environment, deal });
    const leave = session.attach();
    await settle();
    return { ...session, leave, dig: (cell: number) => session.move({ action: 'dig', cell }) };
  }
  return { environment, store, worker, open };
}

test('positions are made before the start, so each answer brings the next at once', async () => {
  const { environment, store, worker, open } = device();
  const rush = await open();
  environment.advance(5000);
  expect(worker.requests.map(({ index }) => index)).toEqual([...Array(QUEUE_LENGTH).keys()]);
  expect([rush.phase.value, rush.timeLeft.value, store.writes]).toEqual(['ready', '3:00', []]);
  rush.play();
  for (const cell of [PROVEN, LUCKY, LUCKY, PROVEN, LUCKY]) {
    environment.advance(1000);
    expect(rush.dig(cell)?.isRight).toBe(cell === PROVEN);
  }
  expect(rush.phase.value).toBe('over');
  environment.advance(RUN_MS);
  expect(store.finished).toMatchObject([
    { result: { time: 5000, found: 'flags:1000 flags:1000' } },
  ]);
  expect(store.saves.size).toBe(0);
});

test('time runs out after three minutes in sight, and a hidden app waits to be resumed', async () => {
  const { environment, store, open } = device();
  const rush = await open();
  rush.play();
  environment.advance(60_500);
  environment.hidden.value = true;
  environment.advance(RUN_MS);
  environment.hidden.value = false;
  environment.advance(RUN_MS);
  expect([rush.phase.value, rush.timeLeft.value]).toEqual(['paused', '2:00']);
  expect(rush.dig(PROVEN)).toBeUndefined();
  rush.play();
  environment.advance(119_499);
  expect(rush.phase.value).toBe('running');
  environment.advance(1);
  expect(store.finished).toMatchObject([
    { result: { time: RUN_MS }, replay: { unanswered: { diagram: DEALT.diagram } } },
  ]);
  expect(environment.timers.size).toBe(0);
});

test('a page that dies comes back paused, with its answers, notes and time', async () => {
  const { environment, worker, open } = device();
  const before = await open();
  before.play();
  before.dig(PROVEN);
  before.move({ action: 'flag', cell: LUCKY });
  await settle();
  environment.advance(30_000);
  environment.crash();
  worker.requests.length = 0;
  const after = await open();
  environment.advance(9000);
  expect([after.phase.value, after.timeLeft.value]).toEqual(['paused', '2:30']);
  expect(after.run.value).toMatchObject({ answers: [{ isRight: true }], notes: [LUCKY] });
  expect(worker.requests[0]).toMatchObject({ index: 2, avoid: DEALT.proven });
});

test('a run that another tab takes over pauses here, and is neither written nor logged', async () => {
  const { environment, store, open } = device();
  const rush = await open();
  rush.play();
  environment.advance(1000);
  store.writes.length = 0;
  store.changeElsewhere(address, runWith(PROVEN, PROVEN));
  environment.advance(RUN_MS);
  expect([rush.phase.value, rush.run.value.answers.length]).toEqual(['paused', 2]);
  store.changeElsewhere(address);
  expect(rush.phase.value).toBe('ready');
  rush.leave();
  expect([store.writes, store.finished]).toEqual([[], []]);
});

test('the clock stops while there is no position, and a failure can be tried again', async () => {
  const { environment, worker, open } = device();
  const rush = await open();
  worker.isBroken = true;
  rush.play();
  for (let answers = 0; answers < QUEUE_LENGTH; answers++) rush.dig(PROVEN);
  await settle();
  environment.advance(RUN_MS);
  expect([rush.hasFailed.value, rush.timeLeft.value]).toEqual([true, '3:00']);
  worker.isBroken = false;
  rush.play();
  await settle();
  environment.advance(1000);
  expect([rush.run.value.position, rush.timeLeft.value]).toEqual([DEALT, '2:59']);
});

test('a run that is given up is logged once, unless it has no answer', async () => {
  const { store, open } = device();
  const rush = await open();
  rush.play();
  rush.giveUp();
  expect([rush.phase.value, store.saves.size, store.finished]).toEqual(['ready', 0, []]);
  await settle();
  rush.play();
  rush.dig(PROVEN);
  rush.giveUp();
  rush.giveUp();
  expect(store.finished).toMatchObject([{ result: { found: 'flags:0' } }]);
});
