import { dateInWords, isRealDate } from '../../lib/dates';
import { shapeName } from './freePlay';
import type { Mode } from './mode';
import type { Progress } from './progress';

export const LEVELS_IN_TIER = 5;

export function titleOf(mode: Mode): string {
  switch (mode.type) {
    case 'level':
      return `Level ${mode.level}`;
    case 'daily':
      if (!isRealDate(mode.date)) return 'Daily';
      return `Daily, ${dateInWords(mode.date, { day: 'numeric', month: 'short' })}`;
    case 'board':
      return 'Shared board';
    case 'practice':
      return 'Practice';
    default:
      return shapeName(mode.shape);
  }
}

/** Counted from 0. Whatever is not a level has the first tier's terrain. */
export function tierOf(mode: Mode): number {
  return mode.type === 'level' ? Math.floor((mode.level - 1) / LEVELS_IN_TIER) : 0;
}

export function hintAllowance({ type }: Mode): number {
  return type === 'level' || type === 'daily' ? 3 : Infinity;
}

/** Whether each game at this address has a new board. */
export function isFreePlay({ type }: Mode): boolean {
  return type === 'free' || type === 'classic';
}

/** The first level that has not been cleared. After the last, it is one that does not exist. */
export function nextLevel({ levels }: Progress): number {
  let level = 1;
  while (level in levels) level++;
  return level;
}
