import { range } from '../../lib/numbers';
import type { Kind, Point } from './pieces';

/**
 * The wall kicks of the Super Rotation System. Each of the four turns has five anchor points, and
 * a kick is the step from an anchor of the new turn to the same anchor of the old one. That gives
 * all eight tables of a piece from four rows, and makes every kick the reverse of the turn back.
 */
type Anchors = readonly (readonly [xs: readonly number[], ys: readonly number[]])[];

// prettier-ignore
const COMMON: Anchors = [
  [[0,  0,  0, 0,  0], [0, 0, 0,  0,  0]],
  [[0,  1,  1, 0,  1], [0, 0, 1, -2, -2]],
  [[0,  0,  0, 0,  0], [0, 0, 0,  0,  0]],
  [[0, -1, -1, 0, -1], [0, 0, 1, -2, -2]],
];

// prettier-ignore
const LONG: Anchors = [
  [[0, -1,  2, -1,  2], [0, 0, 0,  0,  0]],
  [[0,  1,  1,  1,  1], [0, 0, 0, -1,  2]],
  [[0,  2, -1,  2, -1], [0, 0, 0,  1,  1]],
  [[0,  0,  0,  0,  0], [0, 0, 0,  2, -1]],
];

/** The shifts to try, in order, when a piece turns. The first is always no shift at all. */
export function kicksOf(kind: Kind, from: number, to: number): Point[] {
  const anchors = kind === 'I' ? LONG : COMMON;
  const [[oldXs, oldYs], [newXs, newYs]] = [anchors[from], anchors[to]];
  return range(kind === 'O' ? 1 : 5).map((n) => [oldXs[n] - newXs[n], oldYs[n] - newYs[n]]);
}
