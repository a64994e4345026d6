import { WIDTH } from '../rules/stack';
import type { Action, Input } from '../rules/step';
import { TICK_MS } from '../rules/time';

/** In milliseconds. An interval of 0 crosses the whole field in a tick. */
export interface RepeatTiming {
  readonly delay: number;
  readonly interval: number;
}

/** The keys and buttons that are down. The game repeats them itself, whatever the system does. */
export interface Held {
  /** The oldest first. A source names a key or a finger, so that two can hold one action. */
  readonly presses: readonly { readonly source: string; readonly action: Action }[];
  /** How long the direction that now steers has done so. */
  readonly ticks: number;
}

export const NOTHING_HELD: Held = { presses: [], ticks: 0 };

/** Of two directions, the later wins. */
function steering(presses: Held['presses']): Held['presses'][number] | undefined {
  return presses.findLast(({ action }) => action === 'left' || action === 'right');
}

/** A direction that takes over waits out the delay afresh. */
function withPresses(held: Held, presses: Held['presses']): Held {
  return { presses, ticks: steering(presses) === steering(held.presses) ? held.ticks : 0 };
}

export function release(held: Held, source: string): Held {
  const others = held.presses.filter((press) => press.source !== source);
  return withPresses(held, others);
}

/** The caller does the action once at the press itself. This is only for its repeats. */
export function press(held: Held, source: string, action: Action): Held {
  return withPresses(held, [...release(held, source).presses, { source, action }]);
}

/** How many repeats a direction is owed once it has been held so long, to the nearest tick. */
function repeatsAfter(ticks: number, { delay, interval }: RepeatTiming): number {
  const beyondDelay = (ticks + 0.5) * TICK_MS - delay;
  return beyondDelay < 0 ? 0 : 1 + Math.floor(beyondDelay / Math.max(interval, TICK_MS / WIDTH));
}

/** One tick's inputs for the engine: any repeats that are due, then the tick itself. */
export function tickHeld(held: Held, timing: RepeatTiming): [Held, Input[]] {
  const ticks = held.ticks + 1;
  const direction = steering(held.presses)?.action;
  const due = repeatsAfter(ticks, timing) - repeatsAfter(held.ticks, timing);
  const inputs = direction ? Array<Input>(due).fill(direction) : [];
  inputs.push(held.presses.some(({ action }) => action === 'down') ? 'softTick' : 'tick');
  return [{ ...held, ticks }, inputs];
}
