import { expect, test, vi } from 'vitest';
import { afterPush } from '../../../src/tiles/rules/position';
import { tilesSchema } from '../../../src/tiles/rules/records';
import { loadTilesSession } from '../../../src/tiles/session';
import { fakeEnvironment, fakeStore } from '../session/fakes';

/** Solved by pushing cell 6, and then cell 8. */
const NEARLY_SOLVED = [0, 2, 3, 1, 5, 6, 4, 7, 8];

function setUp() {
  const host = { store: fakeStore(tilesSchema), environment: fakeEnvironment(), onMove: vi.fn() };

  async function open(source = 3) {
    const session = await loadTilesSession(source, host);
    session.attach();
    return session;
  }

  /** Opens 3×3, where the shuffle happens to be nearly solved. */
  function openEasy() {
    const id = host.environment.newId();
    const save = { id, start: NEARLY_SOLVED, pushes: [], undone: [], elapsed: 0, assisted: false };
    host.store.keep('/tiles/3', save);
    return open();
  }

  function solve(session, ms) {
    session.push(6);
    host.environment.advance(ms);
    session.push(8);
    return session.ending.value;
  }

  return { ...host, ...host.environment, open, openEasy, solve };
}

test('a shuffle outlasts a reload without being a game in progress, and a link keeps nothing', async () => {
  const { store, open } = setUp();
  const { start } = (await open(4)).game.value;
  expect((await open(4)).game.value.start).toEqual(start);
  await open(NEARLY_SOLVED);
  expect([[...store.saves.keys()], [...store.kept]]).toEqual([['/tiles/4'], ['/tiles/4']]);
});

test('a push is timed and saved, and a stuck tile does nothing', async () => {
  const { store, onMove, advance, openEasy } = setUp();
  const session = await openEasy();
  session.push(4);
  advance(9000);
  expect([store.writes, onMove.mock.calls]).toEqual([[], []]);
  session.push(6);
  advance(700);
  session.push(7);
  expect(session.state.value.moves).toBe(3);
  expect(store.saves.get('/tiles/3').pushes).toEqual([
    { cell: 6, at: 0 },
    { cell: 7, at: 700 },
  ]);
});

test('Undo takes back the moves and not the time, even to the start', async () => {
  const { advance, openEasy } = setUp();
  const session = await openEasy();
  session.push(6);
  session.undo();
  advance(2000);
  expect([session.state.value.moves, session.clock.elapsed()]).toEqual([0, 2000]);
  session.redo();
  expect(session.state.value.position).toEqual(afterPush(NEARLY_SOLVED, 6));
});

test('a result is logged once, and is final', async () => {
  const { store, onMove, advance, openEasy, solve } = setUp();
  const session = await openEasy();
  solve(session, 1500);
  advance(5000);
  session.push(7);
  session.undo();
  session.markAssisted();
  expect(store.finished).toMatchObject([{ result: { side: 3, moves: 4, time: 1500 } }]);
  expect([store.saves.size, session.clock.elapsed()]).toEqual([0, 1500]);
  expect(onMove.mock.calls).toEqual([[false], [true]]);
});

test('a result claims a record just when the statistics change, and never with help or from a link', async () => {
  const { store, open, openEasy, solve } = setUp();
  const claimsOf = ({ isBestTime, isFewestMoves }) => [isBestTime, isFewestMoves];
  const helped = await openEasy();
  helped.markAssisted();
  expect(claimsOf(solve(await open(), 10))).toEqual([false, false]);
  expect(claimsOf(solve(await open(NEARLY_SOLVED), 10))).toEqual([false, false]);
  expect(store.summary.value[3]).toMatchObject({ solved: 2, bestTime: null, fewestMoves: null });

  expect(claimsOf(solve(await openEasy(), 900))).toEqual([true, true]);
  expect(claimsOf(solve(await openEasy(), 900))).toEqual([false, false]);
  expect(claimsOf(solve(await openEasy(), 899))).toEqual([true, false]);
  expect(store.summary.value[3]).toMatchObject({ solved: 5, bestTime: 899, fewestMoves: 4 });
});

test('a new shuffle forfeits nothing, and the game that it replaced comes back as it was', async () => {
  const { store, advance, open, openEasy } = setUp();
  const first = await openEasy();
  first.markAssisted();
  first.push(6);
  advance(3000);
  first.shuffle();
  first.shuffle();
  advance(60_000);
  expect([first.game.value.assisted, first.clock.elapsed()]).toEqual([false, 0]);
  expect(store.finished).toEqual([]);

  const reloaded = await open();
  reloaded.restore();
  advance(500);
  reloaded.push(8);
  expect(reloaded.ending.value).toMatchObject({ time: 3500, assisted: true, isBestTime: false });
  expect(store.saves.size).toBe(0);
});

test('a move in the new shuffle lets the replaced game go', async () => {
  const { store, openEasy } = setUp();
  const session = await openEasy();
  session.push(6);
  session.shuffle();
  expect(store.kept).toContain('/tiles/3/last');
  session.push((session.state.value.position.indexOf(0) + 3) % 9);
  expect([session.replaced.value, store.saves.has('/tiles/3/last')]).toEqual([undefined, false]);
});

test('a game that arrives in the shuffle’s place swaps with the replaced one', async () => {
  const { store, openEasy } = setUp();
  const session = await openEasy();
  session.push(6);
  const own = session.game.value;
  session.shuffle();
  store.changeElsewhere('/tiles/3', { ...own, id: 'imported' });
  session.restore();
  expect([session.game.value.id, session.replaced.value.id]).toEqual([own.id, 'imported']);
});

test('it follows another tab in silence, but keeps a result until that tab moves', async () => {
  const { store, onMove, openEasy, solve } = setUp();
  const session = await openEasy();
  const dealt = { ...session.game.value, id: 'other' };
  solve(session, 100);
  onMove.mockClear();
  store.changeElsewhere('/tiles/3', dealt);
  expect(session.ending.value).toBeDefined();
  store.changeElsewhere('/tiles/3', { ...dealt, pushes: [{ cell: 6, at: 0 }] });
  expect([session.ending.value, session.state.value.moves]).toEqual([undefined, 2]);
  store.changeElsewhere('/tiles/3');
  store.changeElsewhere('/tiles/3/last', dealt);
  expect([session.state.value.moves, session.replaced.value]).toEqual([0, dealt]);
  expect(onMove).not.toHaveBeenCalled();
});
