import { signal, type ReadonlySignal } from '@preact/signals';
import { clockTime } from '../lib/format';
import type { Environment } from './environment';

export interface Clock {
  /** As "1:07". Render the signal itself, and a tick re-renders no component. */
  readonly text: ReadonlySignal<string>;
  /** Whole milliseconds so far. */
  elapsed(): number;
}

export interface Stopwatch extends Clock {
  /** Does nothing if it is running. */
  start(): void;
  /** Stops at its own time, or at the one given. */
  stop(at?: number): void;
}

/** `onTick` is called as the stopwatch starts, and at each whole second while it runs. */
export function createStopwatch(
  { now, after }: Pick<Environment, 'now' | 'after'>,
  onTick: () => void,
): Stopwatch {
  const text = signal(clockTime(0));
  let banked = 0;
  let startedAt: number | undefined;
  let cancelTick: (() => void) | undefined;

  const elapsed = (): number =>
    Math.round(banked + (startedAt === undefined ? 0 : now() - startedAt));

  function tick(): void {
    const time = elapsed();
    text.value = clockTime(time);
    cancelTick = after(1000 - (time % 1000), tick);
    onTick();
  }

  return {
    text,
    elapsed,
    start() {
      if (startedAt !== undefined) return;
      startedAt = now();
      tick();
    },
    stop(at = elapsed()) {
      cancelTick?.();
      startedAt = undefined;
      banked = at;
      text.value = clockTime(at);
    },
  };
}
