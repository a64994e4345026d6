import { expect, test, vi } from 'vitest';
import { blocksSchema, saveOf } from '../../../src/blocks/rules/records';
import { TICK_MS } from '../../../src/blocks/rules/time';
import { loadBlocksSession } from '../../../src/blocks/session';
import { fakeEnvironment, fakeStore } from '../session/fakes';
import { gameWith } from './setUp';

const COUNTDOWN_TICKS = 90;

async function setUp(mode = 'marathon', saved = undefined) {
  const store = fakeStore(blocksSchema);
  const environment = fakeEnvironment();
  const feedback = { onInput: vi.fn(), onLanding: vi.fn(), onEnding: vi.fn() };
  const loops = new Set();
  const afterPaints = [];
  let time = 0;
  if (saved) store.saves.set(mode, saveOf('saved', saved));
  const session = await loadBlocksSession(mode, {
    store,
    environment,
    feedback,
    eachFrame(onFrame) {
      loops.add(onFrame);
      onFrame(time);
      return () => loops.delete(onFrame);
    },
    afterPaint: (callback) => afterPaints.push(callback),
    repeatTiming: () => ({ delay: 167, interval: 33 }),
  });

  function runFrames(count) {
    for (let frame = 0; frame < count; frame++) {
      time += TICK_MS;
      for (const onFrame of [...loops]) onFrame(time);
      for (const callback of afterPaints.splice(0)) callback();
    }
  }

  function topOut() {
    while (session.phase.value === 'running') session.act('drop');
    return session.ending.value;
  }

  const { hidden } = environment;
  return { store, hidden, feedback, loops, session, runFrames, topOut, detach: session.attach() };
}

/** An upright I that clears two lines as it is dropped. */
const twoLinesToClear = (rest = {}) =>
  gameWith(['#########.', '#########.'], { kind: 'I', x: 7, y: 5, turn: 1 }, rest);

test('nothing is stored or played before Start', async () => {
  const { session, store, feedback, detach } = await setUp();
  session.act('drop');
  session.resume();
  detach();
  expect([session.phase.value, store.saves.size]).toEqual(['ready', 0]);
  expect(feedback.onInput).not.toHaveBeenCalled();
});

test('a lock is saved after its frame, and a falling piece within a second', async () => {
  const { session, store, runFrames } = await setUp();
  const saved = () => store.saves.get('marathon').position;
  session.start();
  session.act('drop');
  expect(saved().stack).toEqual([]);
  runFrames(1);
  expect(saved().stack).toEqual(session.stack.value);
  runFrames(300);
  expect(session.game.value.ticks - saved().ticks).toBeLessThan(60);
});

test.each([
  ['the app is hidden', ({ hidden }) => (hidden.value = true)],
  ['the screen is left', ({ detach }) => detach()],
])('it pauses and saves when %s', async (_, leave) => {
  const world = await setUp();
  const { session, store, loops, runFrames } = world;
  session.start();
  runFrames(10);
  leave(world);
  expect([session.phase.value, loops.size]).toEqual(['paused', 0]);
  expect(store.saves.get('marathon').position.ticks).toBe(10);
});

test('a saved game comes back paused, counts down, and marks its id once', async () => {
  const { session, store, runFrames } = await setUp('marathon', twoLinesToClear());
  expect(session.phase.value).toBe('paused');
  session.resume();
  const { id } = store.saves.get('marathon');
  expect(id).toMatch(/^saved!/);
  expect(session.countdown.value).toBe(3);
  runFrames(COUNTDOWN_TICKS - 1);
  session.act('drop');
  expect([session.countdown.value, session.game.value.lines]).toEqual([1, 0]);
  session.pause();
  session.resume();
  expect(store.saves.get('marathon').id).toBe(id);
});

test('a special lock is called out for a second and a half', async () => {
  const { session, runFrames } = await setUp('marathon', twoLinesToClear());
  session.resume();
  runFrames(COUNTDOWN_TICKS);
  session.act('drop');
  runFrames(89);
  expect(session.callouts.value).toEqual([{ type: 'clear', spin: 'none', lines: 2 }]);
  runFrames(1);
  expect(session.callouts.value).toBeUndefined();
});

test('a gesture outlasts a move, but not a lock, a hold or a pause', async () => {
  const { session } = await setUp();
  session.start();
  const steps = ['left', 'drop', 'hold'].map((action) => () => session.act(action));
  const outlasts = [...steps, session.pause].map((step) => {
    const before = session.inputEpoch();
    step();
    return session.inputEpoch() === before;
  });
  expect(outlasts).toEqual([true, false, false, false]);
});

test('an ending is logged once, and no late save brings the game back', async () => {
  const { session, store, feedback, runFrames, topOut, detach } = await setUp();
  session.start();
  const ending = topOut();
  runFrames(5);
  detach();
  expect([session.phase.value, store.saves.size]).toEqual(['over', 0]);
  expect(store.finished).toMatchObject([{ result: { outcome: 'toppedOut' } }]);
  expect(feedback.onEnding.mock.calls).toEqual([[ending]]);
});

test('an ending is a best just when the best score changes, even with no line', async () => {
  const { session, store, topOut } = await setUp();
  const claims = Array.from({ length: 12 }, () => {
    const before = store.summary.value.marathon.bestScore;
    session.start();
    const { isBest, lines } = topOut();
    expect([isBest, lines]).toEqual([store.summary.value.marathon.bestScore > before, 0]);
    return isBest;
  });
  expect(new Set(claims)).toEqual(new Set([true, false]));
});

test('Restart logs the old game in silence, unless no piece has locked', async () => {
  const { session, store, feedback } = await setUp();
  session.start();
  session.pause();
  session.start();
  expect(store.finished).toEqual([]);
  session.act('drop');
  session.pause();
  session.start();
  expect(store.finished).toMatchObject([{ result: { outcome: 'abandoned' } }]);
  expect([session.phase.value, session.stack.value]).toEqual(['running', []]);
  expect(feedback.onEnding).not.toHaveBeenCalled();
});

test('another tab’s save stops this one’s game, which writes nothing more', async () => {
  const { session, store, loops, runFrames } = await setUp();
  const theirs = saveOf('theirs', twoLinesToClear());
  session.start();
  session.act('drop');
  store.changeElsewhere('marathon', theirs);
  runFrames(5);
  expect([session.phase.value, loops.size]).toEqual(['paused', 0]);
  expect([store.saves.get('marathon'), session.stack.value]).toEqual([
    theirs,
    theirs.position.stack,
  ]);
  store.changeElsewhere('marathon');
  expect(session.phase.value).toBe('ready');
});
