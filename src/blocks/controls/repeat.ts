import { WIDTH } from '../rules/stack';
import type { Action, Input } from '../rules/step';

/** In ticks. An interval of 0 sends the piece to the wall at once. */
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

/** One tick's inputs for the engine: any repeats that are due, then the tick itself. */
export function tickHeld(held: Held, { delay, interval }: RepeatTiming): [Held, Input[]] {
  const ticks = held.ticks + 1;
  const direction = steering(held.presses)?.action;
  const inputs: Input[] = [];
  if (direction && ticks >= delay) {
    if (interval === 0) inputs.push(...Array<Input>(WIDTH).fill(direction));
    else if ((ticks - delay) % interval === 0) inputs.push(direction);
  }
  inputs.push(held.presses.some(({ action }) => action === 'down') ? 'softTick' : 'tick');
  return [{ ...held, ticks }, inputs];
}
