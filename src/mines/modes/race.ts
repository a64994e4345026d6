import { decodeRace, type Race } from '../formats/raceCode';
import { replay } from '../rules/game';
import type { GameRecord } from '../rules/move';
import { splitsOf, stageTimes, STAGES, timeOf, type Run } from '../rules/pace';
import { boardAsBegun } from './boardAgain';
import { logSpecOf } from './mode';
import { isProven, type Result } from './records';

/** The stages that are compared as one leg. */
const STAGES_IN_LEG = 4;
export const LEGS = STAGES / STAGES_IN_LEG;

/** A win, as a race for someone else to run. `log` shows whether its board had been played before. */
export function raceOf(result: Result, record: GameRecord, log: readonly Result[] = []): Race {
  const board = boardAsBegun(record);
  const { lives, winByFlags } = record.rules;
  // The friend is given a first dig's opening, so it is no part of the pace.
  const splits = splitsOf({ ...record, board });
  const { retried, relaxed, kind, hints, time, endedAt } = result;
  const spec = logSpecOf(kind);
  const isSeen =
    spec.addressOf && log.some((other) => other.kind === kind && other.endedAt < endedAt);
  const rival = spec.rivalOf?.(kind);
  return {
    board,
    rules: { lives, winByFlags },
    run: {
      splits: Array.from({ length: STAGES }, (_, stage) => splits[stage] ?? time),
      hints,
      isProven: isProven(result),
      hadHeadStart: Boolean(retried || relaxed || isSeen || spec.repeatsMoves),
      ...(rival && { against: timeOf(decodeRace(rival).run) }),
    },
  };
}

/** Who won a race, and where. Times are the rival's less the player's, so above 0 is good. */
export interface Comparison {
  /** At the finish, if the player got there. */
  readonly margin?: number;
  /** In each leg that the player completed. */
  readonly gains: readonly number[];
  /** The leg in which the winner gained most. */
  readonly decidingLeg?: number;
}

export function compareRuns(record: GameRecord, rival: Run): Comparison {
  const theirs = rival.splits.filter((_, stage) => (stage + 1) % STAGES_IN_LEG === 0);
  const leads = splitsOf(record, LEGS).map((split, leg) => theirs[leg] - split);
  const gains = stageTimes(leads);
  if (replay(record).status !== 'won') return { gains };
  const margin = leads.at(-1)!;
  if (margin === 0) return { gains, margin };
  return {
    gains,
    margin,
    decidingLeg: gains.indexOf((margin > 0 ? Math.max : Math.min)(...gains)),
  };
}
