import type { Point } from '../course';

/** A point as SVG writes it. A tenth of a pixel is finer than any screen shows. */
export const at = ([x, y]: Point): string =>
  `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export const lineThrough = (points: readonly Point[]): string => `M${points.map(at).join('L')}`;

export const outline = (points: readonly Point[]): string => `${lineThrough(points)}z`;

export function circle([x, y]: Point, radius: number): string {
  return `M${at([x, y - radius])}a${radius} ${radius} 0 1 0 .01 0z`;
}

/** The point that lies a `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}
