import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { contoursOf, linesOf, reliefOf } from '../../../../src/mines/ui/map/art/contours';
import { courseOf, distance } from '../../../../src/mines/ui/map/course';

const WIDTHS = [...range(100).map((step) => 320 + step * 7), 619, 620, 1280, 2560];

test('at any width, every place’s stops are on its sheet and apart', () => {
  for (const width of WIDTHS) {
    for (const seed of range(10)) {
      const [count, size] = seed < 4 ? [5, 58] : [30, 48];
      const { line, stops, height } = courseOf(width, seed, count);
      const points = stops.map((stop) => line[stop]);
      const gaps = points.flatMap((a, index) => points.slice(0, index).map((b) => distance(a, b)));
      const margins = points.flatMap(([x, y]) => [x, y, width - x, height - y]);
      expect(points).toHaveLength(count);
      expect(Math.min(...gaps), `${width} px`).toBeGreaterThan(size + 4);
      expect(Math.min(...margins), `${width} px`).toBeGreaterThan(size / 2);
    }
  }
});

test('the path leaves a place where it enters the next', () => {
  for (const width of WIDTHS) {
    const [one, next] = [courseOf(width, 3, 5), courseOf(width, 4, 30)];
    expect(one.line.at(-1)).toEqual([next.line[0][0], one.height]);
  }
});

test('the contours of a cone are circles, with the higher ground on their left', () => {
  const top = [100, 100];
  const strokes = contoursOf((point) => 3.5 - distance(point, top) / 20, [200, 200], 1);
  const ring = strokes.filter(({ level }) => level === 1);
  for (const { from, to } of ring) {
    expect(distance(from, top)).toBeCloseTo(50, 0);
    const left = [from[0] + (to[1] - from[1]) / 100, from[1] - (to[0] - from[0]) / 100];
    expect(distance(left, top)).toBeLessThanOrEqual(distance(from, top));
  }
  const length = ring.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  expect(length / (2 * Math.PI)).toBeCloseTo(50, 0);
});

test('strokes are joined into a few lines, and none is lost', () => {
  const strokes = contoursOf(reliefOf(mulberry32(1)), [400, 400], 0.1);
  const lines = linesOf(strokes);
  const pieces = lines.flatMap((line) => line.slice(1).map((to, at) => distance(line[at], to)));
  expect(pieces).toHaveLength(strokes.length);
  expect(lines.length).toBeLessThan(strokes.length / 2);
  expect(pieces.reduce((sum, length) => sum + length)).toBeCloseTo(
    strokes.reduce((sum, { from, to }) => sum + distance(from, to), 0),
    0,
  );
});
