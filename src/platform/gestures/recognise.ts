/** The one place that decides between a tap, a hold, a pan and a pinch. It needs no browser. */
import { IDLE, type Input, type Outcome, type Recogniser } from './contact';
import { aged, byFingers, canExpire } from './fingers';
import { byMouse } from './mouse';

export function recognise<Target>(
  before: Recogniser<Target>,
  input: Input<Target>,
  holdTime: number,
): Outcome<Target> {
  // Events carry the time at which they happened, so a late timer cannot turn a hold into a tap.
  const state = aged(before, input.time - holdTime);
  const hasMouse = state.contacts.some(({ button }) => button !== 'finger');
  if (input.type !== 'down') return (hasMouse ? byMouse : byFingers)(state, input);
  if (input.button !== 'finger') return byMouse<Target>(IDLE, input);
  // A pointer that lands twice has lost its release.
  const isAfresh = hasMouse || state.contacts.some(({ id }) => id === input.id);
  return byFingers(isAfresh ? IDLE : state, input);
}

/** When the next `tick` is due, if any is. */
export function nextDeadline<Target>(state: Recogniser<Target>, holdTime: number): number {
  return Math.min(...state.contacts.filter(canExpire).map(({ since }) => since + holdTime));
}
