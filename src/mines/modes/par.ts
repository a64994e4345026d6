import type { BoardShape } from '../rules/board';
import { cellCount } from '../rules/field';

const SECONDS_PER_DIG = 2;
/** Leaves room for a board with a higher 3BV than the average of its shape. */
const ALLOWANCE = 1.1;

/** The time to beat for the third star, in ms: about 0.5 3BV/s, rounded up to five seconds. */
export function parOf(shape: BoardShape): number {
  const seconds = expectedBbbv(shape) * SECONDS_PER_DIG * ALLOWANCE;
  return Math.ceil(seconds / 5) * 5000;
}

/** A curve fitted to the mean 3BV of random boards with 10% to 25% mines. */
function expectedBbbv(shape: BoardShape): number {
  return shape.mineCount * (0.85 + (4.3 * shape.mineCount) / cellCount(shape)) + 2;
}
