import { addDays } from '../../lib/dates';
import { range } from '../../lib/numbers';

/** A month is a 'YYYY-MM' string, the start of each of its dates. */
export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function previousMonth(month: string): string {
  return monthOf(addDays(`${month}-01`, -1));
}

export function nextMonth(month: string): string {
  return monthOf(addDays(`${month}-01`, 31));
}

/** A month's dates in weeks from Monday to Sunday, with null for the days of other months. */
export function weeksOf(month: string): (string | null)[][] {
  const first = `${month}-01`;
  const daysSinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const weeks = range(6).map((week) =>
    range(7).map((day) => {
      const date = addDays(first, week * 7 + day - daysSinceMonday);
      return monthOf(date) === month ? date : null;
    }),
  );
  return weeks.filter((week) => week.some(Boolean));
}
