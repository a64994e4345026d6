import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { clockTime } from '../../lib/format';
import { randomBelow } from '../../lib/random';
import type { Environment } from '../../session/environment';
import { loadSession, type SessionStore } from '../../session/session';
import { createTimedSession } from '../../session/timedSession';
import type { Intent } from '../rules/move';
import { replayOf, resultOf, type Replay, type Result } from '../rush/records';
import { afterMove, isOver, newRun, RUN_MS } from '../rush/run';
import type { Answer, DealRequest, Dealt, Run } from '../rush/run';
import type { Summary } from '../rush/summary';
import { createRushQueue, type RushQueue } from './rushQueue';

export interface RushHost {
  readonly address: string;
  readonly store: SessionStore<Result, Replay, Run, Summary>;
  readonly environment: Environment;
  readonly deal: (request: DealRequest) => Promise<Dealt>;
}

export interface RushEnding {
  readonly result: Result;
  readonly replay: Replay;
}

/** One run. Its clock goes only while a position is in sight, and any absence pauses it. */
export interface RushSession {
  readonly run: ReadonlySignal<Run>;
  readonly phase: ReadonlySignal<'ready' | 'running' | 'paused' | 'over'>;
  /** As "2:59". */
  readonly timeLeft: ReadonlySignal<string>;
  /** Whether the position that is waited for could not be made. `play` tries again. */
  readonly hasFailed: ReadonlySignal<boolean>;
  readonly ending: ReadonlySignal<RushEnding | undefined>;
  readonly attach: () => () => void;
  /** Starts the run, or resumes it. */
  readonly play: () => void;
  readonly pause: () => void;
  /** Gives the answer that the move was, if it was one. */
  readonly move: (intent: Intent) => Answer | undefined;
  /** Logs the run as far as it got. One with no answer is dropped. */
  readonly giveUp: () => void;
}

function unplayed({ newId, random }: Environment): Run {
  return newRun(newId(), randomBelow(random, 2 ** 32));
}

function isBegun({ position, answers }: Run): boolean {
  return position !== null || answers.length > 0;
}

export function loadRushSession(host: RushHost): Promise<RushSession> {
  return loadSession({
    ...host,
    deal: () => unplayed(host.environment),
    create: (run) => createRushSession(run, host),
  });
}

function createRushSession(opened: Run, host: RushHost): RushSession {
  const { address, store, environment, deal } = host;
  const isRunning = signal(false);
  const hasFailed = signal(false);
  const session = createTimedSession<Result, Replay, Run, Run, Result>(opened, {
    ...{ address, store, environment },
    stateOf: (run) => run,
    saveOf: (run) => run,
    hasMoves: isBegun,
    isBegun: ({ position }) => isRunning.peek() && position !== null,
    endingOf: (result) => result,
    onChangedElsewhere: open,
  });
  const { state: run, clock } = session;
  let queue: RushQueue | undefined;
  let cancelTimeUp: (() => void) | undefined;

  function halt(): void {
    cancelTimeUp?.();
    isRunning.value = false;
  }

  function open(save = unplayed(environment)): void {
    batch(() => {
      halt();
      session.open(save);
    });
    queueAhead();
  }

  function queueAhead(): void {
    const { seed, answers, position } = run.peek();
    const index = answers.length + (position ? 1 : 0);
    queue?.stop();
    queue = createRushQueue(
      { seed, index, avoid: position?.proven ?? [] },
      {
        deal,
        onReady: () => isRunning.peek() && !run.peek().position && goOn(run.peek()),
        onFailure: () => (hasFailed.value = !run.peek().position),
      },
    );
  }

  /** Shows and stores the run's next state, with a position up if one is ready. */
  function goOn(next: Run): void {
    cancelTimeUp?.();
    if (isOver(next)) return finish(next);
    const position = next.position ?? queue?.take() ?? null;
    hasFailed.value = false;
    if (!position && !isBegun(next)) return;
    session.save({ ...next, position });
    if (position) {
      cancelTimeUp = environment.after(RUN_MS - clock.elapsed(), () =>
        finish({ ...run.peek(), elapsed: RUN_MS }),
      );
    }
  }

  function finish(last: Run): void {
    const ended = { ...last, elapsed: Math.min(last.elapsed, RUN_MS) };
    queue?.stop();
    batch(() => {
      halt();
      session.finish(ended, resultOf(ended, environment.timestamp()), replayOf(ended));
    });
  }

  function pause(): void {
    if (!isRunning.peek()) return;
    halt();
    session.setPaused(true);
  }

  return {
    run,
    hasFailed,
    phase: computed(() => {
      if (session.ending.value) return 'over';
      if (isRunning.value) return 'running';
      return isBegun(run.value) ? 'paused' : 'ready';
    }),
    timeLeft: computed(() => {
      // The stopwatch's own text is what ticks.
      void clock.text.value;
      return clockTime(Math.max(RUN_MS - clock.elapsed(), 0) + 999);
    }),
    ending: computed(() => {
      const result = session.ending.value;
      return result && { result, replay: replayOf(run.value) };
    }),
    attach() {
      queueAhead();
      const unwatch = environment.hidden.subscribe((hidden) => hidden && pause());
      const detach = session.attach();
      return () => {
        pause();
        queue?.stop();
        unwatch();
        detach();
      };
    },
    play() {
      if (session.ending.peek() || environment.hidden.peek()) return;
      batch(() => {
        // Another tab may have run the clock since this one read it.
        session.open(session.currentSave());
        isRunning.value = true;
        session.setPaused(false);
        goOn(session.currentSave());
      });
    },
    pause,
    move(intent) {
      if (!isRunning.peek()) return undefined;
      const before = run.peek();
      const after = afterMove(before, intent, clock.elapsed());
      if (after !== before) goOn(after);
      return after.answers.at(before.answers.length);
    },
    giveUp() {
      if (session.ending.peek()) return;
      if (run.peek().answers.length > 0) return finish(session.currentSave());
      open();
      store.dropSave(address);
    },
  };
}
