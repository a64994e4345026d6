import { signal, type ReadonlySignal } from '@preact/signals';
import { localDate } from '../lib/dates';
import { appHidden } from './screen';

const date = signal(localDate(new Date()));
const minutes = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** The player's local date. It rolls over at midnight, and when the app comes to the front. */
export const today: ReadonlySignal<string> = date;

/** Until `today` next rolls over, rounded up. */
export const minutesToMidnight: ReadonlySignal<number> = minutes;

/** Reads the device's calendar now, for a decision that must not rest on a late timer. */
export function checkToday(): string {
  const now = new Date();
  // Looking on each minute also catches a change of time zone, which fires no event.
  clearTimeout(timer);
  timer = setTimeout(checkToday, 60_000 - (now.getTime() % 60_000));
  minutes.value = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 60_000);
  return (date.value = localDate(now));
}

appHidden.subscribe(checkToday);
addEventListener('focus', checkToday);
addEventListener('hashchange', checkToday);
