import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxAround, geometryOf, spotOf } from '../../../../src/mines/ui/board/geometry';
import * as views from '../../../../src/mines/ui/board/view';

const size = (min, max) =>
  fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
const geometries = fc
  .tuple(size(1, 100), fc.constantFrom('square', 'hex'), fc.boolean())
  .map(([size, grid, turned]) => geometryOf({ ...size, grid }, turned));
const scenes = fc.record({ board: geometries, frame: size(200, 1400) });
const wildViews = fc.record({
  x: fc.integer({ min: -9000, max: 9000 }),
  y: fc.integer({ min: -9000, max: 9000 }),
  cell: fc.integer({ min: 0, max: 200 }),
});
const ROUNDING = 1e-6;

test('the edges hold: a board is either whole in its frame, or covers it', () => {
  fc.assert(
    fc.property(scenes, wildViews, (scene, wild) => {
      const view = views.held(scene, wild);
      for (const [offset, side] of [
        [view.x, 'width'],
        [view.y, 'height'],
      ]) {
        const after = scene.frame[side] - offset - scene.board[side] * view.cell;
        expect(Math.abs(offset - after) <= 2 || Math.max(offset, after) <= ROUNDING).toBe(true);
      }
    }),
  );
});

test('any cell can be brought into view, and is then in the DOM and on the canvas', () => {
  fc.assert(
    fc.property(scenes, wildViews, fc.nat(), (scene, wild, pick) => {
      const { board, frame } = scene;
      const cell = pick % (board.columns * board.rows);
      const box = boxAround(board, [cell]);
      const view = views.revealing(scene, views.held(scene, wild), box);
      expect(
        Math.min(view.x + box.left * view.cell, view.y + box.top * view.cell),
      ).toBeGreaterThanOrEqual(-1);
      expect(view.x + box.right * view.cell).toBeLessThanOrEqual(frame.width + ROUNDING);
      expect(view.y + box.bottom * view.cell).toBeLessThanOrEqual(frame.height + ROUNDING);
      const { column, row } = spotOf(board, cell);
      for (const area of [
        views.drawnArea(board, frame, view),
        views.paintedArea(board, frame, view, 3),
      ]) {
        expect([
          area.left <= column,
          column < area.right,
          area.top <= row,
          row < area.bottom,
        ]).not.toContain(false);
      }
    }),
  );
});

test.each([
  ['iPhone', { width: 440, height: 956 }, 3],
  ['iPad', { width: 1376, height: 1032 }, 2],
  ['iPad, were its pixels finer', { width: 1376, height: 1032 }, 2.9],
])(
  'on the largest %s, the canvas of a huge board is within the limit of iOS',
  (_, frame, ratio) => {
    const board = geometryOf({ width: 100, height: 100 });
    fc.assert(
      fc.property(wildViews, (wild) => {
        const view = views.held({ board, frame }, wild);
        const area = views.paintedArea(board, frame, view, ratio);
        expect(views.pixelsIn(board, area, view.cell * ratio)).toBeLessThanOrEqual(
          views.MOST_CANVAS_PIXELS,
        );
      }),
    );
  },
);

test('a level is painted whole, unless that takes too large a canvas', () => {
  const board = geometryOf({ width: 15, height: 26 });
  const frame = { width: 390, height: 700 };
  const paintedAt = (cell) => views.paintedArea(board, frame, { x: 0, y: 0, cell }, 3);
  expect(paintedAt(44)).toEqual({ left: 0, top: 0, right: 15, bottom: 26 });
  expect(paintedAt(88)).toEqual({ left: 0, top: 0, right: 7, bottom: 11 });
});

test('a zoom keeps the place under the fingers', () => {
  const scene = { board: { width: 50, height: 50 }, frame: { width: 400, height: 600 } };
  const before = { x: -300, y: -200, cell: 20 };
  const fingers = { x: 120, y: 340 };
  const after = views.placed(scene, views.placeUnder(before, fingers), fingers, 50);
  expect(views.placeUnder(after, fingers)).toEqual({ x: 21, y: 27 });
});
