import { logSpecOf } from './mode';
import {
  awaitsFindings,
  isFairAttempt,
  isProven,
  isPuzzle,
  isTimedWin,
  type Progress,
  type Result,
} from './records';

export const NO_PROGRESS: Progress = {
  levels: {},
  dailies: {},
  trail: {},
  dailyPuzzles: {},
  bests: {},
  keptWins: {},
  seals: {},
  latest: [],
  counts: { unjudged: 0, withFigures: 0 },
};

/** After this many losses in a row, relaxed play is offered. */
const LOSING_RUN = 3;

/** The progress after more results. Their order makes no difference. */
export function withResults(before: Progress, results: readonly Result[]): Progress {
  if (results.length === 0) return before;
  const progress = copyOf(before);
  for (const result of results) {
    logSpecOf(result.kind).addTo?.(progress, result);
    addBests(progress, result);
    addKeptWin(progress, result);
    progress.counts.unjudged += Number(awaitsFindings(result));
    progress.counts.withFigures += Number(result.hadFigures ?? false);
  }
  return { ...progress, latest: latestOf(before, results) };
}

/** The progress once results that it has counted have gained their findings. */
export function withFindings(before: Progress, results: readonly Result[]): Progress {
  const progress = copyOf(before);
  for (const result of results) addBests(progress, result);
  progress.counts.unjudged -= results.length;
  return progress;
}

function copyOf({ latest, ...progress }: Progress): Progress {
  const parts = Object.entries(progress).map(([name, part]) => [name, { ...part }]);
  return { ...(Object.fromEntries(parts) as typeof progress), latest };
}

/** Times and seals. Adding a result twice changes nothing. */
function addBests({ bests, seals }: Progress, result: Result): void {
  const { kind, time, endedAt } = result;
  const log = logSpecOf(kind);
  if (log.keepsSeal && isProven(result)) seals[kind] = Math.min(seals[kind] ?? Infinity, endedAt);
  if (log.firstAttempts) return;
  for (const record of [recordOf(result), flaglessRecordOf(result)]) {
    if (record) bests[record] = Math.min(bests[record] ?? Infinity, time);
  }
}

function addKeptWin({ keptWins }: Progress, result: Result): void {
  const { id, kind } = result;
  const rank = logSpecOf(kind).rankToKeep?.(result);
  if (rank === undefined) return;
  const kept = keptWins[kind] ?? { id, rank };
  keptWins[kind] = rank < kept.rank || (rank === kept.rank && id < kept.id) ? { id, rank } : kept;
}

function latestOf({ latest }: Progress, results: readonly Result[]): Progress['latest'] {
  const ended = results
    .filter((result) => result.outcome !== 'abandoned' && !isPuzzle(result))
    .map(({ endedAt, outcome }) => ({ endedAt, isLost: outcome === 'lost' }));
  return [...latest, ...ended]
    .sort((one, other) => one.endedAt - other.endedAt || Number(other.isLost) - Number(one.isLost))
    .slice(-LOSING_RUN);
}

export function isOnLosingRun({ latest }: Progress): boolean {
  return latest.filter(({ isLost }) => isLost).length === LOSING_RUN;
}

/**
 * The record that a result competes for, or null if it can set none. This is the one rule: outside
 * the levels, a record is a first attempt with no hint. Wins by flagging keep their own.
 */
export function recordOf(result: Result): string | null {
  const log = logSpecOf(result.kind);
  if (log.records === 'none') return null;
  if (!(log.records === 'every win' ? isTimedWin(result) : isFairAttempt(result))) return null;
  const record = log.recordOf?.(result.kind) ?? result.kind;
  return result.outcome === 'flagged' ? `${record}/flagged` : record;
}

/** The second record that a win with no flag competes for. */
export function flaglessRecordOf(result: Result): string | null {
  const record = result.flags === 0 && recordOf(result);
  return record ? `${record}/no flags` : null;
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

/** The same among wins with no flag. The Daily has such records only in the statistics. */
export function isFlaglessBest({ bests }: Progress, result: Result): boolean {
  const record = !logSpecOf(result.kind).firstAttempts && flaglessRecordOf(result);
  return Boolean(record && result.time < (bests[record] ?? Infinity));
}

/** See `GameSchema.feats`. */
export function featsOf(result: Result): Record<string, number> {
  const { kind, time, endedAt } = result;
  const log = logSpecOf(kind);
  const [record, flagless] = [recordOf(result), flaglessRecordOf(result)];
  const rank = log.rankToKeep?.(result);
  return {
    ...(record && { [`time at ${record}`]: -time }),
    ...(flagless && { [`time at ${flagless}`]: -time }),
    ...(log.keepsSeal && isProven(result) && { [`seal at ${kind}`]: -endedAt }),
    ...(rank !== undefined && { [`win at ${kind}`]: -rank }),
    ...(result.hadFigures && { figures: 0 }),
    ...log.feats?.(result),
  };
}
