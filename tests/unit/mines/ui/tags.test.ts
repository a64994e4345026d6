import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { TRAIL_LENGTH } from '../../../../src/mines/puzzles/regions';
import { trailPuzzle } from '../../../../src/mines/puzzles/trail';
import { cellsOf } from '../../../../src/mines/rules/field';
import { boxAround, cellUnder, geometryOf } from '../../../../src/mines/ui/board/geometry';
import { surroundOf } from '../../../../src/mines/ui/puzzle/tags';

const geometries = range(TRAIL_LENGTH)
  .map((index) => trailPuzzle(index + 1))
  .map((board) => geometryOf(board, false, surroundOf(board, board.totals ?? [])));

test('every total of the Trail stands within the board’s box, clear of the cells and of the others', () => {
  for (const geometry of geometries) {
    const { tags, width, height } = geometry;
    for (const { x, y } of tags) {
      expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(0.4);
      expect(cellUnder(geometry, { x, y })).toBeUndefined();
      expect(tags.filter((tag) => Math.hypot(tag.x - x, tag.y - y) < 0.85)).toHaveLength(1);
    }
  }
});

test('a puzzle with no totals fills its box from side to side, and so is centred', () => {
  for (const geometry of geometries.filter(({ tags }) => tags.length === 0)) {
    const { left, right } = boxAround(geometry, cellsOf(geometry.field));
    expect([left, right]).toEqual([0, geometry.width]);
  }
});
