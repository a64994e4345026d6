import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mulberry32 } from '../../../../src/lib/random';
import {
  afterPush,
  cellBeside,
  cellsPushed,
  isSolvable,
  isSolved,
  shuffledPosition,
  solvedPosition,
} from '../../../../src/tiles/rules/position';
import { anyPosition } from '../support';

test('a push slides every tile between its cell and the gap', () => {
  const start = solvedPosition(4);
  expect(cellsPushed(start, 12)).toEqual([14, 13, 12]);
  expect(afterPush(start, 12).slice(12)).toEqual([0, 13, 14, 15]);
  expect(afterPush(start, 7)).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 9, 10, 11, 8, 13, 14, 15, 12]);
});

test('nothing wraps around an edge, moves diagonally or comes from outside', () => {
  const position = [1, 2, 3, 0, 4, 5, 7, 8, 6];
  for (const cell of [1, 2, 3, 7, 8, 9]) expect(afterPush(position, cell)).toEqual(position);
  expect(cellBeside(3, 3, -1, 0)).toBeNull();
  expect(cellBeside(2, 3, 1, 0)).toBeNull();
  expect(cellBeside(7, 3, 0, 1)).toBeNull();
});

test('pushes keep a position solvable, and can be pushed back', () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(24), (position, cell) => {
      const next = afterPush(position, cell);
      expect(isSolvable(next)).toBe(true);
      expect(afterPush(next, position.indexOf(0))).toEqual(position);
    }),
  );
});

test('swapping two tiles makes a position unsolvable', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const swapped = position.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
      expect(isSolvable(swapped)).toBe(false);
    }),
  );
});

test('a shuffle that happens to be solved is drawn again', () => {
  const random = mulberry32(1);
  let draws = 0;
  const firstLeavesAllInPlace = () => (draws++ < 8 ? 0.999 : random());
  expect(isSolved(shuffledPosition(3, firstLeavesAllInPlace))).toBe(false);
});

test('shuffles put every tile in every cell equally often', () => {
  const random = mulberry32(2);
  const counts = new Array(81).fill(0);
  for (let draw = 0; draw < 9000; draw++) {
    shuffledPosition(3, random).forEach((tile, cell) => counts[tile * 9 + cell]++);
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // Fair shuffles average 72 here, and pass 118 once in a thousand seeds.
  expect(chiSquared).toBeLessThan(118);
});
