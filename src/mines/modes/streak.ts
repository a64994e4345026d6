import { addDays } from '../../lib/dates';
import type { Phrase } from '../../lib/phrase';
import type { Progress, Result } from './records';

export interface Streak {
  /** The run that ends today or yesterday, or else 0. */
  readonly current: number;
  readonly best: number;
}

/** Runs of consecutive dates that had either Daily cleared on the day. Dates to come are ignored. */
export function streakOf({ dailies, dailyPuzzles }: Progress, today: string): Streak {
  const dates = [dailies, dailyPuzzles].flatMap((days) =>
    Object.keys(days).filter((date) => date <= today && days[date].onItsDay),
  );
  let run = 0;
  let best = 0;
  let dayAfterRun = '';
  for (const date of new Set(dates.sort())) {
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

/** What a clear of one of a date's Dailies has done for the streak. */
export function streakNote(
  date: string,
  result: Result,
  progress: Progress,
  today: string,
): Phrase {
  if (!countsFor(date, result)) {
    return /*i18n*/ { id: 'daily.late', message: 'A late clear does not count for the streak.' };
  }
  if (addDays(date, 1) < today) {
    return /*i18n*/ { id: 'daily.onItsDay', message: 'You cleared it on its day.' };
  }
  const values = { streak: streakOf(progress, today).current };
  return /*i18n*/ { id: 'daily.streak', message: 'Your streak is {streak}.', values };
}
