import { signal, type ReadonlySignal } from '@preact/signals';
import { clockTime } from '../lib/format';
import { appHidden } from './screen';

/** A game's clock. Time does not count while the app is hidden. */
export interface Stopwatch {
  /** As "1:07". Render the signal itself, and a tick re-renders no component. */
  readonly text: ReadonlySignal<string>;
  /** Whole milliseconds so far. */
  elapsed(): number;
  isRunning(): boolean;
  start(): void;
  /** Stops the clock, at its own time or at the one given. */
  stop(at?: number): void;
}

/** `onTime` is told the time as the clock starts, at each second, and as the app is hidden. */
export function createStopwatch(startAt: number, onTime: (elapsed: number) => void): Stopwatch {
  const text = signal(clockTime(startAt));
  let banked = startAt;
  let countingSince: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let unwatch: (() => void) | undefined;

  function elapsed(): number {
    return Math.round(
      banked + (countingSince === undefined ? 0 : performance.now() - countingSince),
    );
  }

  function show(): void {
    const time = elapsed();
    text.value = clockTime(time);
    clearTimeout(timer);
    if (countingSince !== undefined) timer = setTimeout(tick, 1000 - (time % 1000));
  }

  function tick(): void {
    show();
    onTime(elapsed());
  }

  function count(counting: boolean, from = elapsed()): void {
    banked = from;
    countingSince = counting ? performance.now() : undefined;
    show();
  }

  return {
    text,
    elapsed,
    isRunning: () => unwatch !== undefined,
    start() {
      unwatch ??= appHidden.subscribe((hidden) => {
        count(!hidden);
        onTime(elapsed());
      });
    },
    stop(at) {
      unwatch?.();
      unwatch = undefined;
      count(false, at);
    },
  };
}
