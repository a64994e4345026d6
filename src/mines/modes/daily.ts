import { addDays, dateInWords, isRealDate } from '../../lib/dates';
import { counted, preciseTime } from '../../lib/format';
import { Refusal } from '../../lib/refusal';
import type { Progress } from './progress';
import { isWin, type Result } from './records';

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

/** Refuses a date that has no Daily, or none yet. */
export function checkDailyDate(date: string, today: string): void {
  if (!isRealDate(date)) {
    throw new Refusal(`There is no such date. A Daily is named by year, month and day: ${today}.`);
  }
  if (date > today) {
    throw new Refusal(`${dateInWords(date)} is in the future. Its Daily opens on that day.`);
  }
}

/** A result to send to a friend. It says nothing about the board. */
export function dailyShareText(result: Result, attempt: number): string {
  const hints = result.hints ? counted(result.hints, 'hint') : 'no hints';
  const outcome = isWin(result) ? `cleared in ${preciseTime(result.time)}` : 'not cleared';
  const date = dateInWords(result.kind.split('/')[1]);
  return `Surefoot Daily, ${date}: ${outcome} on attempt ${attempt}, with ${hints}.`;
}
