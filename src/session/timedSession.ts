import { batch, signal, type ReadonlySignal } from '@preact/signals';
import type { Logged, Saved } from '../lib/gameSchema';
import { createSession, type Session, type SessionOptions } from './session';
import { createStopwatch, type Clock } from './stopwatch';

export interface TimedSave extends Saved {
  readonly elapsed: number;
}

export interface TimedOptions<
  Result extends Logged,
  Replay,
  Save extends TimedSave,
  State,
  Ending,
> extends Omit<SessionOptions<Result, Replay, Save, State, Ending>, 'onViewChange'> {
  /** Whether the player has made the move that starts the clock. */
  readonly isBegun: (save: Save) => boolean;
}

/**
 * A session whose clock runs between moves: from the first, while the game is in view and not
 * paused. When the game ends, the clock stops at the `elapsed` of its last state.
 */
export interface TimedSession<Result, Replay, Save, State, Ending> extends Omit<
  Session<Result, Replay, Save, State, Ending>,
  'show'
> {
  readonly clock: Clock;
  /** It outlasts a reload. */
  readonly paused: ReadonlySignal<boolean>;
  readonly setPaused: (paused: boolean) => void;
  /** The game's save, with the time that is on the clock. */
  readonly currentSave: () => Save;
}

export function createTimedSession<
  Result extends Logged,
  Replay,
  Save extends TimedSave,
  State,
  Ending,
>(
  opened: Save,
  options: TimedOptions<Result, Replay, Save, State, Ending>,
): TimedSession<Result, Replay, Save, State, Ending> {
  const { environment, address, saveOf, isBegun } = options;
  const paused = signal(false);
  const clock = createStopwatch(environment, noteClock);
  /** The time up to which there is nothing to store. */
  let savedTime = 0;
  let isInView = false;
  /** Whether storage has a newer game than this one, which must not be written over. */
  let isStale = false;

  const session = createSession(opened, {
    ...options,
    saveOf: (state: State) => ({ ...saveOf(state), elapsed: savedTime }),
    onChangedElsewhere(save) {
      isStale = true;
      stopAt(clock.elapsed());
      options.onChangedElsewhere(save);
    },
    onViewChange(inView) {
      isInView = inView;
      runClock();
      if (!inView) saveClock();
    },
  });
  setClock(opened);

  function currentSave(): Save {
    return { ...saveOf(session.state.peek()), elapsed: clock.elapsed() };
  }

  function noteClock(): void {
    const { id, elapsed } = currentSave();
    environment.noteClock(address, { id, elapsed, paused: paused.peek() });
  }

  function stopAt(time: number): void {
    clock.stop(time);
    savedTime = time;
  }

  /** The note is ahead of the save if the page was closed between two moves. */
  function setClock(save: Save): void {
    const note = environment.clockNoteOf(address, save);
    stopAt(Math.max(save.elapsed, Math.round(note?.elapsed ?? 0)));
    paused.value = note?.paused ?? false;
  }

  function runClock(): void {
    const isLive = isInView && !isStale && !paused.peek() && session.ending.peek() === undefined;
    if (isLive && isBegun(currentSave())) clock.start();
    else clock.stop();
  }

  function save(state?: State): void {
    savedTime = clock.elapsed();
    session.save(state);
    runClock();
  }

  /** A tab in the background has counted no time, and so never writes over the one being played. */
  function saveClock(): void {
    if (clock.elapsed() === savedTime) return;
    noteClock();
    save();
  }

  function endWith<Value>(state: State, end: () => Value): Value {
    return batch(() => {
      stopAt(saveOf(state).elapsed);
      paused.value = false;
      return end();
    });
  }

  return {
    ...session,
    clock,
    paused,
    currentSave,
    save,
    open(next) {
      batch(() => {
        isStale = false;
        session.open(next);
        setClock(next);
        runClock();
      });
    },
    setPaused(isPaused) {
      if (session.ending.peek() !== undefined) return;
      paused.value = isPaused;
      runClock();
      noteClock();
      saveClock();
    },
    finish: (state, result, replay) => endWith(state, () => session.finish(state, result, replay)),
    end: (state, ending) => endWith(state, () => session.end(state, ending)),
  };
}
