import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTimedSession } from '../../../src/session/timedSession';
import { ADDRESS, countingGame, resultIn, saveWith } from './counting';

function setUp(opened = saveWith(0), game = countingGame()) {
  const session = createTimedSession(opened, game);
  const move = () => {
    const save = session.currentSave();
    session.save({ save: { ...save, moves: save.moves + 1 } });
  };
  const reload = () => {
    game.environment.crash();
    return setUp(game.store.saves.get(ADDRESS) ?? opened, game);
  };
  return { ...game, ...game.environment, session, move, reload, detach: session.attach() };
}

describe('the clock', () => {
  it('starts at the first move, and shows each second as it comes', () => {
    const { session, move, advance } = setUp();
    advance(5300);
    expect(session.clock.elapsed()).toBe(0);
    move();
    advance(999);
    expect(session.clock.text.value).toBe('0:00');
    advance(1);
    expect(session.clock.text.value).toBe('0:01');
  });

  it('is not started by a save that is no beginning', () => {
    const { session, store, advance } = setUp();
    session.save();
    advance(5000);
    expect(store.writes).toEqual([saveWith(0)]);
    expect(session.clock.elapsed()).toBe(0);
  });

  it('goes on from the time of a save, but only once it is on screen', () => {
    const game = countingGame();
    const session = createTimedSession(saveWith(1, 61_500), game);
    game.environment.advance(9000);
    expect(session.clock.text.value).toBe('1:01');
    session.attach();
    game.environment.advance(500);
    expect(session.clock.text.value).toBe('1:02');
  });

  it('is saved and stopped as the app is hidden, and as the screen is left', () => {
    const { store, hidden, timers, advance, detach } = setUp(saveWith(1));
    advance(1500);
    hidden.value = true;
    advance(60_000);
    hidden.value = false;
    advance(200);
    detach();
    expect(store.writes).toEqual([saveWith(1, 1500), saveWith(1, 1700)]);
    expect(timers.size).toBe(0);
  });

  it('loses under a second in a crash, without writing the save each second', () => {
    const { store, move, advance, reload } = setUp();
    move();
    advance(34_900);
    expect(store.writes).toHaveLength(1);
    expect(reload().session.clock.elapsed()).toBe(34_000);
  });

  it('takes no time from the note of another game, or from an older note', () => {
    const game = countingGame();
    game.environment.noteClock(ADDRESS, { id: 'b', elapsed: 9000, paused: true });
    const { session } = setUp(saveWith(1, 2000), game);
    expect([session.clock.elapsed(), session.paused.value]).toEqual([2000, false]);
    expect(setUp(saveWith(2, 2500), game).session.clock.elapsed()).toBe(2500);
  });

  it('stops for good at the time of the last state, and stores nothing more', () => {
    const { session, store, notes, hidden, advance, detach } = setUp(saveWith(1));
    advance(2010);
    session.finish({ save: saveWith(2, 1999) }, resultIn(1999), '');
    notes.clear();
    session.setPaused(true);
    hidden.value = true;
    hidden.value = false;
    advance(5000);
    detach();
    expect([session.clock.text.value, session.paused.value]).toEqual(['0:01', false]);
    expect([store.writes, notes.size]).toEqual([[], 0]);
  });

  it('counts just the time in view and out of a pause, and has saved it on leaving', () => {
    const steps = fc.array(fc.oneof(fc.nat(3000), fc.constantFrom('hide', 'pause', 'move')));
    fc.assert(
      fc.property(steps, (script) => {
        const { session, store, hidden, move, advance, detach } = setUp();
        let expected = 0;
        move();
        for (const step of script) {
          if (step === 'hide') hidden.value = !hidden.value;
          else if (step === 'pause') session.setPaused(!session.paused.value);
          else if (step === 'move') move();
          else {
            advance(step);
            if (!hidden.value && !session.paused.value) expected += step;
          }
        }
        detach();
        expect(store.saves.get(ADDRESS)?.elapsed).toBe(expected);
      }),
    );
  });
});

describe('a pause', () => {
  it('saves the clock and outlasts a reload, and so does its end', () => {
    const { session, store, advance, reload } = setUp(saveWith(1));
    advance(5200);
    session.setPaused(true);
    expect(store.writes).toEqual([saveWith(1, 5200)]);
    const second = reload();
    advance(60_000);
    expect([second.session.paused.value, second.session.clock.elapsed()]).toEqual([true, 5200]);
    second.session.setPaused(false);
    const third = reload();
    advance(800);
    expect([third.session.paused.value, third.session.clock.elapsed()]).toEqual([false, 6000]);
  });

  it('before the first move stores no game and starts no clock', () => {
    const { session, store, advance } = setUp();
    session.setPaused(true);
    session.setPaused(false);
    advance(1000);
    expect([store.writes, session.clock.elapsed()]).toEqual([[], 0]);
  });

  it('ends with a game that is given up', () => {
    const { session, advance } = setUp(saveWith(1));
    advance(700);
    session.setPaused(true);
    session.finish({ save: session.currentSave() }, resultIn(700), '');
    expect([session.paused.value, session.clock.elapsed()]).toEqual([false, 700]);
  });
});

describe('with another tab', () => {
  it('a tab in the background writes nothing', () => {
    const game = countingGame();
    game.environment.hidden.value = true;
    const { store, notes, advance, detach } = setUp(saveWith(1, 300), game);
    advance(5000);
    detach();
    expect([store.writes, notes.size]).toEqual([[], 0]);
  });

  it('a game that has been overtaken writes nothing over the newer one', () => {
    const { store, hidden, advance, detach, onChangedElsewhere } = setUp(saveWith(1));
    advance(1500);
    store.changeElsewhere(ADDRESS, saveWith(2, 900));
    hidden.value = true;
    hidden.value = false;
    advance(1500);
    detach();
    expect(onChangedElsewhere).toHaveBeenCalledWith(saveWith(2, 900));
    expect(store.writes).toEqual([]);
  });

  it('the newer game goes on from its own time once it is opened', () => {
    const { session, store, advance, onChangedElsewhere } = setUp(saveWith(1));
    onChangedElsewhere.mockImplementation(session.open);
    advance(5000);
    store.changeElsewhere(ADDRESS, saveWith(2, 900, 'b'));
    advance(100);
    expect(session.currentSave()).toEqual(saveWith(2, 1000, 'b'));
  });
});
