import { mulberry32, shuffled } from '../../lib/random';
import type { LessonId } from '../coach/lessonTable';

/** What a position can turn on, each named for its lesson, the easiest first. Results store these. */
export const PATTERNS = [
  'flags',
  'corners',
  'reducing',
  '1-1',
  'subset',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'overlap',
  'chain',
  'count',
] as const satisfies readonly LessonId[];

export type Pattern = (typeof PATTERNS)[number];

/** A run climbs these in turn, and then repeats the last. */
const RUNGS: readonly (readonly Pattern[])[] = [
  ['flags', 'flags'],
  ['corners', 'reducing'],
  ['1-1', '1-1', 'subset'],
  ['1-2', '1-2', '1-2-1', '1-2-2-1', 'overlap'],
  ['chain', 'chain', 'count'],
];

/** The pattern of a run's position, counted from 0. Within a rung they come in any order. */
export function patternAt(seed: number, index: number): Pattern {
  const random = mulberry32(seed);
  const patterns: Pattern[] = [];
  for (let rung = 0; patterns.length <= index; rung++) {
    patterns.push(...shuffled(RUNGS[Math.min(rung, RUNGS.length - 1)], random));
  }
  return patterns[index];
}
