import { recordKindOf } from './progress';
import { isWin, type Result } from './records';

export function featsOf(result: Result): Record<string, number> {
  const { id, kind, stars, time } = result;
  const record = recordKindOf(result);
  return {
    ...(record && { [`time at ${record}`]: -time }),
    ...(kind.startsWith('level/') && isWin(result) && { [`stars at ${kind}`]: stars }),
    // The calendar counts every attempt.
    ...(kind.startsWith('daily/') && { [`attempt ${id}`]: 0 }),
  };
}
