/**
 * A calendar date is a 'YYYY-MM-DD' string, which sorts as dates do. It has no time zone, so sums
 * are done in UTC, where no day is ever 23 or 25 hours long.
 */

/** The date that the device's own calendar shows at `instant`. */
export function localDate(instant: Date): string {
  return utcDate(Date.UTC(instant.getFullYear(), instant.getMonth(), instant.getDate()));
}

export function isRealDate(text: string): boolean {
  // A log has very many dates, so only a day that some month lacks is looked up in the calendar.
  if (/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.test(text)) return true;
  // Engines roll 30 February over into March, which the way back shows up.
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > -Infinity && addDays(text, 0) === text
  );
}

export function isSameYear(date: string, other: string): boolean {
  return date.slice(0, 4) === other.slice(0, 4);
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * 86_400_000);
}

function utcDate(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

/** Noon on that date by the device's clock, which a message's date format shows as the same date. */
export function noonOf(date: string): Date {
  return new Date(`${date}T12:00`);
}

/** 20261225 for '2026-12-25'. The board of each Daily rests on it, so it can never change. */
export function seedOfDate(date: string): number {
  return Number(date.replaceAll('-', ''));
}
