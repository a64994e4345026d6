import { addDays } from '../../lib/dates';
import type { Progress, Result } from './records';

export interface Streak {
  /** The run that ends today or yesterday, or else 0. */
  readonly current: number;
  readonly best: number;
}

/** Runs of consecutive dates that were cleared on their own day. Dates to come are ignored. */
export function streakOf({ dailies }: Progress, today: string): Streak {
  const dates = Object.keys(dailies).filter((date) => date <= today && dailies[date].onItsDay);
  let run = 0;
  let best = 0;
  let dayAfterRun = '';
  for (const date of dates.sort()) {
    run = date === dayAfterRun ? run + 1 : 1;
    best = Math.max(best, run);
    dayAfterRun = addDays(date, 1);
  }
  return { current: dayAfterRun >= today ? run : 0, best };
}

/** Whether an attempt began on `date` and was over before the next day was. */
export function countsFor(date: string, { startedOn, endedOn }: Result): boolean {
  return startedOn === date && endedOn <= addDays(date, 1);
}
