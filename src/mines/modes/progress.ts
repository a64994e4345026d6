import * as v from 'valibot';
import { addDays, isRealDate } from '../../lib/dates';
import { isWin, type Result } from './records';

export const progressSchema = v.object({
  /** By number, the levels that have been cleared, with the most stars and the shortest time. */
  levels: v.record(v.string(), v.object({ stars: v.number(), time: v.number() })),
  /** By date, the Dailies that have been tried. Only a clear `onItsDay` counts for a streak. */
  dailies: v.record(
    v.string(),
    v.object({ attempts: v.number(), cleared: v.boolean(), onItsDay: v.boolean() }),
  ),
  /** The shortest time under each key that `recordKindOf` gives. */
  bests: v.record(v.string(), v.number()),
});

/** All that home and a result need to know about the log of finished games. */
export type Progress = v.InferOutput<typeof progressSchema>;

export const NO_PROGRESS: Progress = { levels: {}, dailies: {}, bests: {} };

/** The progress after more results. Their order makes no difference. */
export function withResults(progress: Progress, results: readonly Result[]): Progress {
  if (results.length === 0) return progress;
  const levels = { ...progress.levels };
  const dailies = { ...progress.dailies };
  const bests = { ...progress.bests };
  for (const result of results) {
    const [type, key] = result.kind.split('/');
    if (type === 'level' && Number(key) > 0 && isWin(result)) {
      const before = levels[key] ?? result;
      levels[key] = {
        stars: Math.max(before.stars, result.stars),
        time: Math.min(before.time, result.time),
      };
    }
    if (type === 'daily' && isRealDate(key)) {
      const before = dailies[key] ?? { attempts: 0, cleared: false, onItsDay: false };
      dailies[key] = {
        attempts: before.attempts + 1,
        cleared: before.cleared || isWin(result),
        onItsDay: before.onItsDay || (isWin(result) && countsFor(key, result)),
      };
    }
    const record = recordKindOf(result);
    if (record) bests[record] = Math.min(bests[record] ?? Infinity, result.time);
  }
  return { levels, dailies, bests };
}

/** Whether an attempt began on `date` and was over before the next day was. */
export function countsFor(date: string, { startedOn, endedOn }: Result): boolean {
  return startedOn === date && endedOn <= addDays(date, 1);
}

export function isUnlocked({ levels }: Progress, level: number): boolean {
  return level === 1 || level - 1 in levels || level in levels;
}

/**
 * The record that a result competes for, or null if it can set none. All Dailies share one, and
 * wins by flagging keep their own. Shared boards have none, since no two are alike.
 */
export function recordKindOf(result: Result): string | null {
  const { kind, outcome, hints, retried } = result;
  if (!isWin(result)) return null;
  if (kind.startsWith('level/')) return kind;
  if (kind.startsWith('daily/')) return 'daily';
  if (!/^(free|classic)\//.test(kind) || hints > 0 || retried) return null;
  return outcome === 'flagged' ? `${kind}/flagged` : kind;
}

/** Whether a result sets a record, the first of its kind included. */
export function isPersonalBest(before: Progress, result: Result): boolean {
  const record = recordKindOf(result);
  return record !== null && result.time < (before.bests[record] ?? Infinity);
}
