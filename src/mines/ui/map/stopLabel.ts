import { plural, t } from '@lingui/core/macro';
import { clockTime } from '../../../lib/format';
import type { LevelStop, PuzzleStop, Stop } from './journey';

/** A stop's accessible name. */
export function labelOf(stop: Stop): string {
  return stop.part === 'levels' ? levelLabel(stop) : puzzleLabel(stop);
}

function levelLabel({ number: level, best, isLocked }: LevelStop): string {
  if (!best) return isLocked ? t`Level ${level}, locked` : t`Level ${level}`;
  const { time, stars } = best;
  if (time === null)
    return t`Level ${level}, ${plural(stars, { one: '# star', other: '# stars' })}`;
  const bestTime = clockTime(time);
  return t`Level ${level}, ${bestTime} best, ${plural(stars, { one: '# star', other: '# stars' })}`;
}

function puzzleLabel({ number, stamp, isUnderWay, isNext }: PuzzleStop): string {
  if (stamp === 'perfect') {
    return isUnderWay
      ? t`Puzzle ${number}, perfect, under way again`
      : t`Puzzle ${number}, perfect`;
  }
  if (stamp === 'done') {
    return isUnderWay ? t`Puzzle ${number}, done, under way again` : t`Puzzle ${number}, done`;
  }
  if (isUnderWay) return t`Puzzle ${number}, under way`;
  return isNext ? t`Puzzle ${number}, next` : t`Puzzle ${number}`;
}
