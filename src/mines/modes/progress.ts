import { logSpecOf } from './mode';
import { isFairAttempt, isWin, type Progress, type Result } from './records';

export const NO_PROGRESS: Progress = {
  levels: {},
  dailies: {},
  trail: {},
  dailyPuzzles: {},
  bests: {},
};

/** The progress after more results. Their order makes no difference. */
export function withResults(before: Progress, results: readonly Result[]): Progress {
  if (results.length === 0) return before;
  const parts = Object.entries(before).map(([name, part]) => [name, { ...part }]);
  const progress = Object.fromEntries(parts) as Progress;
  const { bests } = progress;
  for (const result of results) {
    const log = logSpecOf(result.kind);
    log.addTo?.(progress, result);
    const record = !log.firstAttempts && recordOf(result);
    if (record) bests[record] = Math.min(bests[record] ?? Infinity, result.time);
  }
  return progress;
}

/**
 * The record that a result competes for, or null if it can set none. This is the one rule: outside
 * the levels, a record is a first attempt with no hint. Wins by flagging keep their own.
 */
export function recordOf(result: Result): string | null {
  const log = logSpecOf(result.kind);
  if (log.records === 'none') return null;
  if (!(log.records === 'every win' ? isWin(result) : isFairAttempt(result))) return null;
  const record = log.recordOf?.(result.kind) ?? result.kind;
  return result.outcome === 'flagged' ? `${record}/flagged` : record;
}

/** The time that a game of this kind has to beat, or Infinity. */
export function bestTimeOf(progress: Progress, kind: string, record = kind): number {
  return logSpecOf(kind).firstAttempts?.bestTime(progress) ?? progress.bests[record] ?? Infinity;
}

/** Whether the log shows that the player has met the board of this kind. */
export function isTried(progress: Progress, kind: string): boolean {
  return logSpecOf(kind).firstAttempts?.isTried(kind, progress) ?? false;
}

/** Whether a result sets a record, the first of its kind included. */
export function isPersonalBest(before: Progress, result: Result): boolean {
  const record = recordOf(result);
  if (record === null || isTried(before, result.kind)) return false;
  return result.time < bestTimeOf(before, result.kind, record);
}

/** See `GameSchema.feats`. */
export function featsOf(result: Result): Record<string, number> {
  const record = recordOf(result);
  return {
    ...(record && { [`time at ${record}`]: -result.time }),
    ...logSpecOf(result.kind).feats?.(result),
  };
}
