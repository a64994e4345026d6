import { weeksOf } from './calendar';
import type { Progress } from './records';

/** `proven` is for the seal at the first try. */
export const MEDALS = ['cleared', 'firstTry', 'proven'] as const;

export type Medal = (typeof MEDALS)[number];

export interface Award {
  readonly medal: Medal;
  /** Whether any attempt earned the seal. */
  readonly isSealed: boolean;
  readonly onItsDay: boolean;
}

/** What a date's board has earned. */
export function boardAward({ dailies, seals }: Progress, date: string): Award | undefined {
  if (!dailies[date]?.cleared) return undefined;
  const { endings, firstTry, onItsDay } = dailies[date];
  const sealedAt = seals[`daily/${date}`] as number | undefined;
  const medal = !firstTry ? 'cleared' : sealedAt === endings[0] ? 'proven' : 'firstTry';
  return { medal, isSealed: sealedAt !== undefined, onItsDay };
}

/** A puzzle cannot be lost, so it has no medal for a first try. */
export function puzzleAward({ dailyPuzzles }: Progress, date: string): Award | undefined {
  if (!(date in dailyPuzzles)) return undefined;
  const { perfect, onItsDay } = dailyPuzzles[date];
  return { medal: 'cleared', isSealed: perfect, onItsDay };
}

/** How many of a month's days have either Daily cleared, late or not. All of them earn its stamp. */
export function daysDoneIn(progress: Progress, month: string): { done: number; days: number } {
  const dates = weeksOf(month).flatMap((week) => week.filter((date) => date !== null));
  const done = dates.filter((date) => boardAward(progress, date) ?? puzzleAward(progress, date));
  return { done: done.length, days: dates.length };
}
