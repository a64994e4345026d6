import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as views from '../../../../src/mines/ui/board/view';

const size = (min, max) =>
  fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
const scenes = fc.record({ board: size(1, 100), frame: size(200, 1400) });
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

test('any cell can be brought into view, and is then in the DOM', () => {
  fc.assert(
    fc.property(scenes, wildViews, fc.nat(), fc.nat(), (scene, wild, across, down) => {
      const spot = { x: across % scene.board.width, y: down % scene.board.height };
      const view = views.revealing(scene, views.held(scene, wild), views.areaOf([spot]));
      const area = views.drawnArea(scene, view);
      expect(
        Math.min(view.x + spot.x * view.cell, view.y + spot.y * view.cell),
      ).toBeGreaterThanOrEqual(-1);
      expect(view.x + (spot.x + 1) * view.cell).toBeLessThanOrEqual(scene.frame.width + ROUNDING);
      expect(view.y + (spot.y + 1) * view.cell).toBeLessThanOrEqual(scene.frame.height + ROUNDING);
      expect([
        area.left <= spot.x,
        spot.x < area.right,
        area.top <= spot.y,
        spot.y < area.bottom,
      ]).not.toContain(false);
    }),
  );
});

test('a zoom keeps the place under the fingers', () => {
  const scene = { board: { width: 50, height: 50 }, frame: { width: 400, height: 600 } };
  const before = { x: -300, y: -200, cell: 20 };
  const fingers = { x: 120, y: 340 };
  const after = views.placed(scene, views.spotUnder(before, fingers), fingers, 50);
  expect(views.spotUnder(after, fingers)).toEqual({ x: 21, y: 27 });
});
