import { range } from '../../lib/numbers';
import { PUZZLES_IN_REGION, REGIONS, TRAIL_LENGTH, type Region } from '../puzzles/regions';
import type { Progress } from './records';

export type Stamp = 'done' | 'perfect';

export interface PuzzleUnderWay {
  readonly number: number;
  readonly savedAt: number;
}

/** The numbers of a region's puzzles, in order. */
export function puzzlesIn(region: Region): number[] {
  const first = REGIONS.indexOf(region) * PUZZLES_IN_REGION + 1;
  return range(PUZZLES_IN_REGION).map((place) => first + place);
}

/** The first puzzle after `number` that is not done, going round to any that were passed over. */
export function puzzleAfter({ trail }: Progress, number: number): number | undefined {
  return range(TRAIL_LENGTH)
    .map((step) => ((number + step) % TRAIL_LENGTH) + 1)
    .find((other) => !(other in trail));
}

/** Where the player goes on: a puzzle begun since the latest was first done, or else the one after that. */
export function nextPuzzle(progress: Progress, lastPlayed?: PuzzleUnderWay): number | undefined {
  let latest = { number: 0, firstAt: -1 };
  for (const [number, { firstAt }] of Object.entries(progress.trail)) {
    if (firstAt >= latest.firstAt) latest = { number: Number(number), firstAt };
  }
  if (lastPlayed && lastPlayed.savedAt > latest.firstAt) return lastPlayed.number;
  return puzzleAfter(progress, latest.number);
}

export function stampOf({ trail }: Progress, number: number): Stamp | undefined {
  if (!(number in trail)) return undefined;
  return trail[number].perfect ? 'perfect' : 'done';
}
