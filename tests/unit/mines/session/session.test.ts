import { effect } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { mulberry32 } from '../../../../src/lib/random';
import { addressOf } from '../../../../src/mines/modes/mode';
import { minesSchema } from '../../../../src/mines/modes/schema';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { facesOf } from '../../../../src/mines/rules/visible';
import {
  clearAddress,
  dealAgain,
  openSession,
  sessionFor,
} from '../../../../src/mines/session/open';
import { fakeEnvironment, fakeStore } from '../../session/fakes';

// An opening on the left, which the game reveals, and two lone numbers on the right.
const BOARD = boardFromRows(['..*.', '..*.'], [0, 0]);
const [MINE, SAFE, OTHER_SAFE] = [2, 3, 7];
const SHAPE = { width: 5, height: 5, mineCount: 20 };

const LEVEL = { type: 'level', level: 1 };
const DAILY = { type: 'daily', date: '2026-12-25' };
const FREE = { type: 'free', shape: SHAPE };
const CLASSIC = { type: 'classic', shape: SHAPE };

let environment;

function setUp({ winByFlags = false } = {}) {
  const store = fakeStore(minesSchema);
  environment = fakeEnvironment();
  const settings = { relaxed: false };
  const services = {
    store,
    environment,
    today: () => '2026-12-25',
    winByFlags: () => winByFlags,
    relaxed: () => settings.relaxed,
    loadResult: async (id) => store.finished.find(({ result }) => result.id === id)?.result,
    dealer: {
      ask: async () => BOARD,
      loadReplay: async (id) => store.finished.find(({ result }) => result.id === id)?.replay,
      newSeed: () => 1,
      random: mulberry32(1),
    },
  };
  const attached = (session) => (session.attach(() => {}), session);
  const open = async (mode) => attached(await openSession(mode, services));
  const restart = (session) => {
    session.giveUp();
    return attached(sessionFor(session.mode, session.again(), services));
  };
  return { store, services, settings, open, restart };
}

const dig = (session, ...cells) => cells.forEach((cell) => session.move({ action: 'dig', cell }));
const hint = (session) => session.move({ action: 'hint', cell: SAFE });

function win(session) {
  dig(session, SAFE);
  environment.advance(1000);
  dig(session, OTHER_SAFE);
  return session.ending.value;
}

test('the clock starts at the first move that changes a cell, and a win logs its time', async () => {
  const { open, store } = setUp();
  const session = await open(LEVEL);
  session.move({ action: 'chord', cell: 1 });
  hint(session);
  environment.advance(5000);
  dig(session, SAFE);
  environment.advance(1500);
  dig(session, OTHER_SAFE, MINE);
  expect(store.finished).toMatchObject([{ result: { time: 1500, actions: 2, hints: 1 } }]);
  expect(store.saves.size).toBe(0);
});

test('a hint is paid for once until the board changes', async () => {
  const session = await setUp().open(LEVEL);
  for (let asked = 0; asked < 3; asked++) {
    if (asked > 0) session.move({ action: 'flag', cell: MINE });
    hint(session);
    hint(session);
  }
  expect([session.hintsLeft.value, session.canHint.value]).toEqual([0, true]);
  dig(session, SAFE);
  expect(session.canHint.value).toBe(false);
});

test('a move that changes nothing forfeits no hint, and nor does a reload', async () => {
  const { open } = setUp();
  const session = await open(LEVEL);
  session.move({ action: 'flag', cell: MINE });
  hint(session);
  session.move({ action: 'chord', cell: SAFE });
  dig(session, MINE);
  expect(session.save.value.record.moves).toHaveLength(4);
  for (const each of [session, await open(LEVEL)]) {
    expect(each.paidHint.value).toBe(SAFE);
    hint(each);
    expect(each.hintsLeft.value).toBe(2);
  }
});

test('a safe dig disturbs no reader of the figures', async () => {
  const session = await setUp().open(LEVEL);
  const { marked, lives, hintsLeft, board, ending } = session;
  const render = vi.fn(() => void [marked, lives, hintsLeft, board, ending].map((s) => s.value));
  effect(render);
  dig(session, SAFE);
  expect(render).toHaveBeenCalledTimes(1);
  dig(session, MINE);
  expect(render).toHaveBeenCalledTimes(2);
});

describe('a record', () => {
  test.each([FREE, DAILY])('outlasts a restart before any move in $type', async (mode) => {
    const { open, restart } = setUp();
    expect(win(restart(await open(mode))).isBest).toBe(true);
  });

  test.each([FREE, DAILY])('is forfeited by a restart after a move in $type', async (mode) => {
    const { open, restart, store } = setUp();
    const first = await open(mode);
    dig(first, SAFE);
    expect(win(restart(restart(first))).isBest).toBe(false);
    expect(store.finished.map(({ result }) => result.outcome)).toEqual(['abandoned', 'cleared']);
  });

  test('is not set by a Daily that is opened again after a loss', async () => {
    const { open } = setUp();
    dig(await open(DAILY), MINE);
    expect(win(await open(DAILY))).toMatchObject({ isBest: false, result: { retried: true } });
  });

  test('is set by any win of a level', async () => {
    const { open, restart } = setUp();
    const first = await open(LEVEL);
    dig(first, MINE);
    const second = restart(first);
    hint(second);
    expect(win(second).isBest).toBe(true);
  });
});

describe('practice', () => {
  async function afterClassicLoss() {
    const world = setUp();
    const session = await world.open(CLASSIC);
    dig(session, session.board.value.mines[0]);
    dig(session, session.board.value.mines[0]);
    const practice = { type: 'practice', gameId: session.ending.value.result.id, moveCount: 0 };
    return { ...world, mines: session.board.value.mines, practice };
  }

  test('from the first move of a classic game cannot lose on it', async () => {
    const { open, services, practice, mines } = await afterClassicLoss();
    for (const mine of mines) {
      await clearAddress(practice, services);
      const session = await open(practice);
      expect(session.board.value.mines).toEqual(mines);
      dig(session, mine);
      expect(session.game.value.covers[mine]).toBe('open');
    }
  });

  test('goes on after a reload, and begins afresh from the review', async () => {
    const { open, services, practice, store } = await afterClassicLoss();
    dig(await open(practice), 0);
    expect((await open(practice)).hasMoves.value).toBe(true);
    await clearAddress(practice, services);
    expect((await open(practice)).hasMoves.value).toBe(false);
    expect(store.finished.at(-1).result).toMatchObject({ kind: 'practice', outcome: 'abandoned' });
  });
});

test('a board is played again under its own rules, unless a game on it is under way', async () => {
  const { open, services, store } = setUp({ winByFlags: true });
  const shared = { type: 'board', code: 'any' };
  win(await open(FREE));
  const [{ replay }] = store.finished;
  await dealAgain(shared, replay, services);
  const again = await open(shared);
  again.move({ action: 'flag', cell: 2 });
  await dealAgain(shared, replay, services);
  expect(store.saves.get(addressOf(shared)).record.moves).toHaveLength(1);
  again.move({ action: 'flag', cell: 6 });
  expect(again.ending.value.result.outcome).toBe('flagged');
});

describe('relaxed play', () => {
  test('has no limit on hints, and earns one star and no record', async () => {
    const { open, settings, store } = setUp();
    settings.relaxed = true;
    const session = await open(LEVEL);
    expect(session.hintsLeft.value).toBe(Infinity);
    expect(win(session)).toMatchObject({ isBest: false, result: { stars: 1, relaxed: true } });
    expect(store.summary.value.levels).toEqual({ 1: { stars: 1, time: null } });
  });

  test('can begin in a game under way, and ends only with that game', async () => {
    const { open, restart, settings } = setUp();
    dig(await open(LEVEL), SAFE);
    settings.relaxed = true;
    (await open(LEVEL)).move({ action: 'flag', cell: MINE });
    settings.relaxed = false;
    const session = await open(LEVEL);
    expect(session.isRelaxed).toBe(true);
    expect(restart(session).isRelaxed).toBe(false);
  });

  test('leaves no trace if it is switched off again before a move', async () => {
    const { open, settings, services } = setUp();
    dig(await openSession(FREE, services), SAFE);
    settings.relaxed = true;
    await open(FREE);
    environment.advance(1000);
    environment.hidden.value = true;
    environment.hidden.value = false;
    settings.relaxed = false;
    expect(win(await open(FREE)).isBest).toBe(true);
  });
});

describe('a Daily', () => {
  const shown = (session) => [6, 7].map((cell) => facesOf(session.game.value)[cell]);

  async function lose(session) {
    session.move({ action: 'flag', cell: OTHER_SAFE });
    dig(session, MINE);
    return session;
  }

  test('that is lost shows no other mine and no wrong flag, in practice too', async () => {
    const { open } = setUp();
    const lost = await lose(await open(DAILY));
    expect(facesOf(lost.game.value)[MINE]).toBe('blown');
    expect(shown(lost)).toEqual(['hidden', 'flag']);
    const practice = { type: 'practice', gameId: lost.ending.value.result.id, moveCount: 0 };
    expect(shown(await lose(await open(practice)))).toEqual(['hidden', 'flag']);
  });

  test('that has been cleared shows them all', async () => {
    const { open, restart } = setUp();
    const won = await open(DAILY);
    win(won);
    expect(shown(await lose(restart(won)))).toEqual(['mine', 'wrong flag']);
  });

  test('opens on its first win, and logs nothing for that', async () => {
    const { open, restart, store } = setUp();
    const first = await open(DAILY);
    const { result } = win(first);
    win(restart(first));
    const seen = await open(DAILY);
    expect(seen.ending.value.result).toBe(result);
    seen.giveUp();
    expect(store.finished).toHaveLength(2);
    expect(store.saves.size).toBe(0);
  });

  test('opens cleared even if its moves did not come with its result', async () => {
    const { open, store } = setUp();
    win(await open(DAILY));
    store.finished[0].replay = undefined;
    expect((await open(DAILY)).game.value.status).toBe('won');
    expect(store.finished).toHaveLength(1);
  });
});
