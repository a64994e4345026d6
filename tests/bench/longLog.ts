import { addDays } from '../../src/lib/dates';
import { mulberry32 } from '../../src/lib/random';
import { daily, result } from '../unit/mines/modes/results';

/** Ten games a day: a Daily, a level and eight of free play. Each is faster than the last. */
export function logOf(length) {
  const random = mulberry32(1);
  return Array.from({ length }, (_, index) => {
    const changes = { time: 1e6 - index, outcome: random() < 0.7 ? 'cleared' : 'lost' };
    if (index % 10 === 0) return daily(addDays('1999-01-01', index / 10), changes);
    const kind =
      index % 10 === 1
        ? `level/${(Math.floor(index / 10) % 20) + 1}`
        : `free/9x9/${10 + (index % 7)}`;
    return result({ kind, ...changes });
  });
}
