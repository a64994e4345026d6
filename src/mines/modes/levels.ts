import type { Phrase } from '../../lib/phrase';
import type { BoardShape } from '../rules/board';
import type { Grade } from '../rules/grade';
import { GRADE_NAMES } from './grades';
import type { Progress } from './records';

export interface Level extends BoardShape {
  readonly lives: number;
  readonly grade: Grade;
  /** Picks the sequence of layouts from which the level's board is taken. */
  readonly seed: number;
}

export const LEVELS_IN_TIER = 5;

interface Tier {
  readonly name: Phrase;
  readonly skill: Phrase;
  /** The grade that its levels are the first to need. */
  readonly newIdea?: Grade;
}

export const TIERS: readonly Tier[] = [
  {
    name: /*i18n*/ { id: 'tier.meadow', message: 'Meadow' },
    skill: GRADE_NAMES.single,
  },
  {
    name: /*i18n*/ { id: 'tier.marsh', message: 'Marsh' },
    skill: GRADE_NAMES.subset,
    newIdea: 'subset',
  },
  {
    name: /*i18n*/ { id: 'tier.dunes', message: 'Dunes' },
    skill: GRADE_NAMES.overlap,
    newIdea: 'overlap',
  },
  {
    name: /*i18n*/ { id: 'tier.ridge', message: 'Ridge' },
    skill: /*i18n*/ {
      id: 'tier.ridge.skill',
      message: 'One life. From level 19: {grade}',
      values: { grade: GRADE_NAMES.chain },
    },
    newIdea: 'chain',
  },
];

/**
 * Level 1 comes first. The seeds were picked so that the 3BV, and the number of times that the
 * easier rules run dry, rise from each level to the next. A released row can never change.
 */
export const LEVELS: readonly Level[] = [
  { width: 8, height: 8, mineCount: 8, lives: 3, grade: 'single', seed: 1004171 },
  { width: 9, height: 8, mineCount: 10, lives: 3, grade: 'single', seed: 2001078 },
  { width: 9, height: 9, mineCount: 12, lives: 3, grade: 'single', seed: 3000170 },
  { width: 10, height: 9, mineCount: 14, lives: 3, grade: 'single', seed: 4001550 },
  { width: 10, height: 10, mineCount: 16, lives: 3, grade: 'single', seed: 5007695 },
  { width: 11, height: 10, mineCount: 18, lives: 2, grade: 'subset', seed: 6008961 },
  { width: 12, height: 10, mineCount: 20, lives: 2, grade: 'subset', seed: 7003023 },
  { width: 13, height: 10, mineCount: 22, lives: 2, grade: 'subset', seed: 8003626 },
  { width: 13, height: 11, mineCount: 25, lives: 2, grade: 'subset', seed: 9031066 },
  { width: 14, height: 11, mineCount: 28, lives: 2, grade: 'subset', seed: 10022962 },
  { width: 15, height: 12, mineCount: 32, lives: 2, grade: 'overlap', seed: 11016042 },
  { width: 16, height: 12, mineCount: 35, lives: 2, grade: 'overlap', seed: 12164651 },
  { width: 17, height: 12, mineCount: 38, lives: 2, grade: 'overlap', seed: 13018532 },
  { width: 18, height: 13, mineCount: 44, lives: 2, grade: 'overlap', seed: 14452049 },
  { width: 19, height: 13, mineCount: 48, lives: 2, grade: 'overlap', seed: 15249527 },
  { width: 20, height: 14, mineCount: 54, lives: 1, grade: 'overlap', seed: 17878181 },
  { width: 22, height: 14, mineCount: 61, lives: 1, grade: 'overlap', seed: 17983995 },
  { width: 23, height: 15, mineCount: 69, lives: 1, grade: 'overlap', seed: 19080599 },
  { width: 25, height: 15, mineCount: 77, lives: 1, grade: 'chain', seed: 20102889 },
  { width: 26, height: 15, mineCount: 82, lives: 1, grade: 'chain', seed: 20629324 },
];

export function isUnlocked({ levels }: Progress, level: number): boolean {
  return level === 1 || level - 1 in levels || level in levels;
}

/** The first level that has not been cleared. After the last, it is one that does not exist. */
export function nextLevel({ levels }: Progress): number {
  let level = 1;
  while (level in levels) level++;
  return level;
}
