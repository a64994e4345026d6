import { range } from '../../../../lib/numbers';
import type { Random } from '../../../../lib/random';
import type { Point } from '../course';
import { between } from './pen';

/** The height of the land at a point, from about -1 to 1. */
export type Relief = (point: Point) => number;

/** A short piece of a contour. Higher ground is on its left. */
export interface Stroke {
  readonly level: number;
  readonly from: Point;
  readonly to: Point;
}

const MESH = 12;

/** Rolling land: a few waves that cross, each shorter and lower than the last. */
export function reliefOf(random: Random): Relief {
  const turn = random() * Math.PI;
  const waves = range(6).map((index) => {
    const [angle, length] = [turn + index * 2.1 + random() * 0.5, 150 * 0.74 ** index];
    const [dx, dy] = [Math.cos(angle) / length, Math.sin(angle) / length];
    return { dx, dy, phase: random() * 2 * Math.PI, height: 0.45 * 0.68 ** index };
  });
  return (point) => {
    let sum = 0;
    for (const wave of waves) {
      sum += wave.height * Math.sin(point[0] * wave.dx + point[1] * wave.dy + wave.phase);
    }
    return sum;
  };
}

/** The contours at every multiple of `interval`, by marching squares. */
export function contoursOf(relief: Relief, [width, height]: Point, interval: number): Stroke[] {
  const mesh = range(Math.ceil(height / MESH) + 1).map((row) =>
    range(Math.ceil(width / MESH) + 1).map((column) => {
      const point: Point = [column * MESH, row * MESH];
      return { point, level: relief(point) / interval };
    }),
  );
  const strokes: Stroke[] = [];
  for (let y = 1; y < mesh.length; y++) {
    for (let x = 1; x < mesh[y].length; x++) {
      const corners = [mesh[y - 1][x - 1], mesh[y - 1][x], mesh[y][x], mesh[y][x - 1]];
      const least = Math.min(
        corners[0].level,
        corners[1].level,
        corners[2].level,
        corners[3].level,
      );
      const most = Math.max(corners[0].level, corners[1].level, corners[2].level, corners[3].level);
      for (let level = Math.ceil(least); level < most; level++) {
        const rising: Point[] = [];
        const falling: Point[] = [];
        corners.forEach((a, index) => {
          const b = corners[(index + 1) % 4];
          if (a.level > level === b.level > level) return;
          // Always uphill, so that the next square finds the very same point.
          const [low, high] = b.level > level ? [a, b] : [b, a];
          const crossing = between(
            low.point,
            high.point,
            (level - low.level) / (high.level - low.level),
          );
          (b.level > level ? rising : falling).push(crossing);
        });
        rising.forEach((from, index) => strokes.push({ level, from, to: falling[index] }));
      }
    }
  }
  return strokes;
}

/** Joins strokes end to end. A few long lines are far quicker to paint than thousands of short ones. */
export function linesOf(strokes: readonly Stroke[]): Point[][] {
  const keyOf = (point: Point): number => point[1] * 2 ** 20 + point[0];
  const starting = new Map(strokes.map((stroke) => [keyOf(stroke.from), stroke]));
  const left = new Set(strokes);
  const lines: Point[][] = [];
  for (const first of left) {
    const line = [first.from];
    let stroke: Stroke | undefined = first;
    for (; stroke && left.delete(stroke); stroke = starting.get(keyOf(stroke.to)))
      line.push(stroke.to);
    lines.push(line);
  }
  return lines;
}
