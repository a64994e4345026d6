import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hillsOf, MARGIN, UNITS } from '../../../../src/mines/ui/place/hills';

const loopsIn = (path) =>
  path
    .split('M')
    .slice(1)
    .map((loop) =>
      loop
        .slice(0, -1)
        .split('L')
        .map((point) => point.split(' ').map(Number)),
    );

/** By the number of lines that a ray to the left crosses. */
function isInside([x, y], loops) {
  const sides = loops.flatMap((loop) => loop.slice(1).map((to, index) => [loop[index], to]));
  const crossed = sides.filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && ax + ((y - ay) * (bx - ax)) / (by - ay) < x,
  );
  return crossed.length % 2 === 1;
}

test('every contour closes, and every mine stands on a hill', () => {
  const middle = fc.nat(7).map((cell) => cell + 0.5);
  const summits = fc.array(fc.record({ x: middle, y: middle }), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(summits, (mines) => {
      const heights = hillsOf(mines, { width: 8, height: 8 }).map(loopsIn);
      for (const loop of heights.flat()) {
        const [[x, y], [lastX, lastY]] = [loop[0], loop.at(-1)];
        expect(Math.hypot(x - lastX, y - lastY)).toBeLessThan(0.5);
      }
      for (const { x, y } of mines) {
        expect(isInside([(x + MARGIN) * UNITS, (y + MARGIN) * UNITS], heights[1])).toBe(true);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
