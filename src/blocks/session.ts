import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { randomBelow } from '../lib/random';
import type { Environment } from '../session/environment';
import { createSession, loadSession, type SessionStore } from '../session/session';
import { NOTHING_HELD, press, release, tickHeld, type RepeatTiming } from './controls/repeat';
import { calloutsOf, type Callout } from './rules/callouts';
import { hasLocked, newGame, pieceChanged, resume, type Game, type Landing } from './rules/game';
import type { ModeId } from './rules/modes';
import type { Piece } from './rules/pieces';
import { isPersonalBest, resultOf, saveOf } from './rules/records';
import type { Result, Save, Summary } from './rules/records';
import { withSitting } from './rules/sittings';
import type { Stack } from './rules/stack';
import { step, type Action, type Input } from './rules/step';
import { levelOf, ticksDue } from './rules/time';

/** Each of the countdown's three numbers shows this long. */
const COUNT_TICKS = 30;
const CALLOUT_TICKS = 90;
/** A piece that is slow to lock is saved this often, so that a reload loses under a second. */
const SAVE_TICKS = 45;

export interface Ending extends Result {
  readonly isBest: boolean;
}

export interface Feedback {
  /** An input has done something. */
  readonly onInput: (input: Input) => void;
  readonly onLanding: (game: Game, landing: Landing, callouts: readonly Callout[]) => void;
  readonly onEnding: (ending: Ending) => void;
}

export interface BlocksHost {
  readonly store: SessionStore<Result, null, Save, Summary>;
  readonly environment: Environment;
  /** Calls back with the time of each frame, until the function that it returns is called. */
  readonly eachFrame: (onFrame: (time: number) => void) => () => void;
  readonly afterPaint: (callback: () => void) => void;
  readonly repeatTiming: () => RepeatTiming;
  readonly feedback: Feedback;
}

/** One mode's game: it feeds the engine time and input, and saves what comes out. */
export interface BlocksSession {
  readonly mode: ModeId;
  readonly phase: ReadonlySignal<'ready' | 'running' | 'paused' | 'over'>;
  /** It changes at every tick. The three after it change only when they must be drawn again. */
  readonly game: ReadonlySignal<Game>;
  readonly stack: ReadonlySignal<Stack>;
  readonly piece: ReadonlySignal<Piece>;
  readonly level: ReadonlySignal<number>;
  readonly ending: ReadonlySignal<Ending | undefined>;
  /** 3, 2 and 1 before play resumes, and otherwise 0. */
  readonly countdown: ReadonlySignal<number>;
  /** What a special lock achieved, for a moment after it. */
  readonly callouts: ReadonlySignal<readonly Callout[] | undefined>;
  /** Changes at a lock, a hold or a pause. A gesture lasts only while it does not. */
  readonly inputEpoch: () => number;
  readonly attach: () => () => void;
  /** Begins a new game. One that was under way is logged as far as it got. */
  readonly start: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Does an action at once, between ticks, so that it shows on the next frame at any frame rate. */
  readonly act: (input: Input) => void;
  /** A key or button goes down. `source` names it, for `release`. */
  readonly press: (source: string, action: Action) => void;
  readonly release: (source: string) => void;
  readonly releaseAll: () => void;
}

/** Each mode keeps its own game in progress, with the mode's id as its address. */
export function loadBlocksSession(mode: ModeId, host: BlocksHost): Promise<BlocksSession> {
  // What a mode holds until Start is pressed. It is never stored.
  const blank = saveOf('', newGame(mode, 0));
  return loadSession({
    store: host.store,
    address: mode,
    deal: () => blank,
    create: (save) => createBlocksSession(save, blank, host),
  });
}

function createBlocksSession(opened: Save, blank: Save, host: BlocksHost): BlocksSession {
  const { store, environment, feedback } = host;
  const { mode } = blank.position;
  const session = createSession(opened, {
    store,
    environment,
    address: mode,
    stateOf: ({ id, position }) => ({ id, game: resume(position) }),
    saveOf: ({ id, game }) => saveOf(id, game),
    // No game is saved before it is started.
    hasMoves: () => true,
    endingOf: (result): Ending => ({
      ...result,
      isBest: isPersonalBest(store.summary.peek(), result),
    }),
    onChangedElsewhere(save) {
      batch(() => {
        stop();
        session.open(save ?? blank);
      });
      isFromSave = true;
    },
    onViewChange(isInView) {
      if (!isInView) pause();
    },
  });
  const { state, ending } = session;
  const game = computed(() => state.value.game);
  const isRunning = signal(false);
  const countdownTicks = signal(0);
  const latestCallouts = signal<{ callouts: Callout[]; until: number }>();
  const phase = computed(() => {
    if (ending.value) return 'over';
    if (isRunning.value) return 'running';
    return state.value.id === blank.id ? 'ready' : 'paused';
  });
  /** Whether the game came from a save, and has not been resumed since. */
  let isFromSave = true;
  let inputEpoch = 0;
  let savedTicks = 0;
  let held = NOTHING_HELD;
  let stopFrames: (() => void) | undefined;

  function run(ticksToCount: number): void {
    let lastTime: number | undefined;
    let owedMs = 0;
    savedTicks = game.value.ticks;
    countdownTicks.value = ticksToCount;
    isRunning.value = true;
    stopFrames?.();
    stopFrames = host.eachFrame((time) => {
      const { ticks, restMs } = ticksDue(owedMs + time - (lastTime ?? time));
      [lastTime, owedMs] = [time, restMs];
      batch(() => {
        for (let done = 0; done < ticks; done++) tick();
      });
    });
  }

  function stop(): void {
    stopFrames?.();
    held = NOTHING_HELD;
    inputEpoch++;
    countdownTicks.value = 0;
    latestCallouts.value = undefined;
    isRunning.value = false;
  }

  function pause(): void {
    if (!isRunning.peek()) return;
    stop();
    session.save();
  }

  function tick(): void {
    const [stillHeld, inputs] = tickHeld(held, host.repeatTiming());
    held = stillHeld;
    for (const input of inputs) act(input);
    if (countdownTicks.value > 0) countdownTicks.value--;
    if (game.value.ticks - savedTicks >= SAVE_TICKS) saveSoon();
  }

  function act(input: Input): void {
    if (!isRunning.value || countdownTicks.value > 0) return;
    const { id, game: before } = state.value;
    const after = step(before, input);
    if (after === before) return;
    session.show({ id, game: after });
    feedback.onInput(input);
    if (!pieceChanged(before, after)) return;
    inputEpoch++;
    if (after.landing && after.landing !== before.landing) land(after, after.landing);
    if (after.outcome === 'playing') saveSoon();
    else feedback.onEnding(finish());
  }

  function land(after: Game, landing: Landing): void {
    const callouts = calloutsOf(after, landing);
    const until = after.ticks + CALLOUT_TICKS;
    if (callouts.length > 0) latestCallouts.value = { callouts, until };
    feedback.onLanding(after, landing, callouts);
  }

  function saveSoon(): void {
    savedTicks = game.value.ticks;
    // A pause or an ending that comes first has stored something newer.
    host.afterPaint(() => isRunning.value && session.save());
  }

  function finish(): Ending {
    const result = resultOf(state.value.id, game.value, environment.timestamp());
    return batch(() => {
      stop();
      return session.finish(state.value, result, null);
    });
  }

  return {
    mode,
    phase,
    game,
    stack: computed(() => game.value.stack),
    piece: computed(() => game.value.piece),
    level: computed(() => levelOf(game.value.lines)),
    ending,
    countdown: computed(() => Math.ceil(countdownTicks.value / COUNT_TICKS)),
    callouts: computed(() => {
      const latest = latestCallouts.value;
      return latest && game.value.ticks < latest.until ? latest.callouts : undefined;
    }),
    inputEpoch: () => inputEpoch,
    attach: session.attach,
    start() {
      const seed = randomBelow(environment.random, 2 ** 32);
      batch(() => {
        if (phase.value === 'paused' && hasLocked(game.value)) finish();
        session.open(saveOf(environment.newId(), newGame(mode, seed)));
        session.save();
        isFromSave = false;
        run(0);
      });
    },
    pause,
    resume() {
      if (phase.value !== 'paused') return;
      if (isFromSave) {
        const id = withSitting(state.value.id, game.value, environment.newId().slice(0, 6));
        session.save({ id, game: game.value });
        isFromSave = false;
      }
      run(3 * COUNT_TICKS);
    },
    act,
    press(source, action) {
      held = press(held, source, action);
      act(action);
    },
    release: (source) => void (held = release(held, source)),
    releaseAll: () => void (held = NOTHING_HELD),
  };
}
