import type { Result } from '../../../../src/mines/rush/records';
import { afterMove, newRun, type Dealt, type Run } from '../../../../src/mines/rush/run';

/** The 1 at A1 has its flag, so B1 and B2 are safe. The other mine may be anywhere else. */
export const DEALT: Dealt = { pattern: 'flags', diagram: '1... F... .... ...*', proven: [1, 5] };
export const [PROVEN, LUCKY, MINE] = [1, 3, 15];

/** A run with these digs, a second apart, and the next position up. */
export function runWith(...cells: number[]): Run {
  return cells.reduce(
    (run, cell, index) => ({
      ...afterMove(run, { action: 'dig', cell }, 1000 * (index + 1)),
      position: DEALT,
    }),
    { ...newRun('run', 1), position: DEALT } as Run,
  );
}

export function resultWith(endedAt: number, found: string, missed = ''): Result {
  return { id: `run${endedAt}`, endedAt, time: 180_000, found, missed };
}
