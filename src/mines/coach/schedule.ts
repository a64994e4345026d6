// When a mistake comes back to be drilled. Dates are the player's local ones, and are passed in.
import { addDays } from '../../lib/dates';

/** A move of a finished game, by its place among the moves, from 0. */
export interface MistakeId {
  readonly gameId: string;
  readonly move: number;
}

export interface Progress {
  /** How many times running it has been put right unaided, each time when it was due. */
  readonly timesRight: number;
  /** When that count was last set. */
  readonly on: string;
}

/** The mistakes that have been drilled. Any other is due. */
export type Schedule = readonly (MistakeId & Progress)[];

/** The days that a mistake waits, by `timesRight`. Past the last of them it has retired. */
const WAITS = [0, 3, 7];

export const LONGEST_SCHEDULE = 500;

export function isSameMistake(one: MistakeId, other: MistakeId): boolean {
  return one.gameId === other.gameId && one.move === other.move;
}

/** A mistake that has retired has none. */
export function dueDate({ timesRight, on }: Progress): string | undefined {
  return timesRight < WAITS.length ? addDays(on, WAITS[timesRight]) : undefined;
}

/** Solving one before it is due shows only that it is fresh in the mind, and so counts for nothing. */
export function afterDrill(
  before: Progress | undefined,
  isUnaided: boolean,
  today: string,
): Progress {
  const progress = before ?? { timesRight: 0, on: today };
  const due = dueDate(progress);
  if (due === undefined) return progress;
  if (!isUnaided) return { timesRight: 0, on: today };
  return due > today ? progress : { timesRight: progress.timesRight + 1, on: today };
}

/** Those that have not retired, the soonest first. */
function waiting(schedule: Schedule): Schedule {
  return schedule
    .filter(dueDate)
    .sort((one, other) => dueDate(one)!.localeCompare(dueDate(other)!));
}

/** Those whose day has come, the longest overdue first. */
export function dueBy(schedule: Schedule, today: string): Schedule {
  return waiting(schedule).filter((each) => dueDate(each)! <= today);
}

/** The first day after today on which one comes back. */
export function nextReturn(schedule: Schedule, today: string): string | undefined {
  return waiting(schedule)
    .map(dueDate)
    .find((date) => date! > today);
}

/**
 * What to forget of a schedule that has grown too long. Those that retired first go first, as their
 * games are the likeliest to be too old to be searched again.
 */
export function surplusOf(schedule: Schedule): Schedule {
  const retired = schedule
    .filter((each) => !dueDate(each))
    .sort((one, other) => one.on.localeCompare(other.on));
  const count = Math.max(schedule.length - LONGEST_SCHEDULE, 0);
  return [...retired, ...waiting(schedule)].slice(0, count);
}
