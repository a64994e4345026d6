import { effect } from '@preact/signals';
import { describe, expect, it, vi } from 'vitest';
import { createSession, loadSession } from '../../../src/session/session';
import { ADDRESS, countingGame, resultIn, saveWith, type Save } from './counting';

function setUp() {
  const game = { ...countingGame(), onViewChange: vi.fn() };
  return { ...game, session: createSession(saveWith(0), game) };
}

describe('a session', () => {
  it('stores what is saved, and nothing that is only opened or shown', () => {
    const { session, store } = setUp();
    session.open(saveWith(1));
    session.show({ save: saveWith(2) });
    expect(store.writes).toEqual([]);
    session.save();
    session.save({ save: saveWith(3) });
    expect(store.writes).toEqual([saveWith(2), saveWith(3)]);
    expect(session.state.value).toEqual({ save: saveWith(3) });
  });

  it('judges a result against the records before it, logs it and removes its save', () => {
    const { session, store } = setUp();
    session.save({ save: saveWith(1) });
    session.finish({ save: saveWith(2) }, resultIn(50), 'moves');
    expect(session.ending.value).toEqual({ isBest: true });
    expect(store.finished).toEqual([{ address: ADDRESS, result: resultIn(50), replay: 'moves' }]);
    expect(store.saves.size).toBe(0);

    session.open(saveWith(0));
    expect(session.ending.value).toBeUndefined();
    session.finish({ save: saveWith(2) }, resultIn(50), 'moves');
    expect(session.ending.value).toEqual({ isBest: false });
  });

  it('shows the last state, the ending and the new records in one step', () => {
    const { session, store } = setUp();
    const seen: unknown[] = [];
    effect(() => {
      seen.push([session.state.value.save.moves, session.ending.value, store.summary.value]);
    });
    session.finish({ save: saveWith(2) }, resultIn(50), '');
    expect(seen).toEqual([
      [0, undefined, Infinity],
      [2, { isBest: true }, 50],
    ]);
  });

  it('ends a game that was never played without logging it', () => {
    const { session, store } = setUp();
    session.end({ save: saveWith(0) }, { isBest: false });
    expect(session.ending.value).toEqual({ isBest: false });
    expect(store.finished).toEqual([]);
  });

  it('follows its own address, and only while it is attached', () => {
    const { session, store, onChangedElsewhere } = setUp();
    store.changeElsewhere(ADDRESS, saveWith(1));
    const detach = session.attach();
    store.changeElsewhere('/other', saveWith(2));
    store.changeElsewhere(ADDRESS, saveWith(3));
    store.changeElsewhere(ADDRESS);
    detach();
    store.changeElsewhere(ADDRESS, saveWith(4));
    expect(onChangedElsewhere.mock.calls).toEqual([[saveWith(3)], [undefined]]);
  });

  it('keeps a result up until another tab has made a move', () => {
    const { session, store, onChangedElsewhere } = setUp();
    session.attach();
    session.finish({ save: saveWith(2) }, resultIn(50), '');
    store.changeElsewhere(ADDRESS, saveWith(0, 0, 'b'));
    store.changeElsewhere(ADDRESS);
    store.changeElsewhere(ADDRESS, saveWith(1, 0, 'b'));
    expect(onChangedElsewhere.mock.calls).toEqual([[saveWith(1, 0, 'b')]]);
  });

  it('is in view while it is attached and the app is not hidden', () => {
    const { session, environment, onViewChange } = setUp();
    const detach = session.attach();
    environment.hidden.value = true;
    environment.hidden.value = false;
    detach();
    environment.hidden.value = true;
    environment.hidden.value = false;
    expect(onViewChange.mock.calls.flat()).toEqual([true, false, true, false]);
  });
});

describe('loading', () => {
  function loader() {
    const game = countingGame();
    const deal = vi.fn(() => saveWith(0, 0, 'dealt'));
    const create = (save: Save) => createSession(save, game);
    const load = (more = {}) => loadSession({ ...game, deal, create, ...more });
    return { store: game.store, deal, load };
  }

  it('takes up the game in progress, and deals none', async () => {
    const { store, deal, load } = loader();
    store.save(ADDRESS, saveWith(3));
    expect((await load({ keepsDealt: true })).state.value.save).toEqual(saveWith(3));
    expect(deal).not.toHaveBeenCalled();
    expect(store.kept.size).toBe(0);
  });

  it('keeps a dealt board only when asked, and not as a game in progress', async () => {
    const { store, deal, load } = loader();
    await load();
    expect(store.saves.size).toBe(0);
    await load({ keepsDealt: true });
    expect((await load({ keepsDealt: true })).state.value.save.id).toBe('dealt');
    expect(deal).toHaveBeenCalledTimes(2);
    expect([...store.kept]).toEqual([ADDRESS]);
  });

  it('deals while progress is being read, and waits for both', async () => {
    const { store, deal, load } = loader();
    let becomeReady = () => {};
    const ready = new Promise<void>((resolve) => (becomeReady = resolve));
    const onLoaded = vi.fn();
    const loading = load({ store: { ...store, ready } }).then(onLoaded);
    await new Promise((resolve) => setTimeout(resolve));
    expect(deal).toHaveBeenCalled();
    expect(onLoaded).not.toHaveBeenCalled();
    becomeReady();
    await loading;
    expect(onLoaded).toHaveBeenCalled();
  });

  it('passes on a refusal to deal', async () => {
    const deal = () => Promise.reject(new Error('no board'));
    await expect(loader().load({ deal })).rejects.toThrow('no board');
  });

  it('comes back to a result at the same address, unless a game has begun there', async () => {
    const { store, load } = loader();
    const previous = await load();
    expect(await load({ previous })).not.toBe(previous);
    previous.finish({ save: saveWith(2) }, resultIn(50), '');
    expect(await load({ previous })).toBe(previous);
    expect(await load({ previous, address: '/other' })).not.toBe(previous);
    store.changeElsewhere(ADDRESS, saveWith(0, 0, 'b'));
    expect(await load({ previous })).toBe(previous);
    store.changeElsewhere(ADDRESS, saveWith(1, 0, 'b'));
    expect((await load({ previous })).state.value.save).toEqual(saveWith(1, 0, 'b'));
  });
});
