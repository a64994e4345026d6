import { expect, test } from 'vitest';
import { solvedPosition } from '../../../../src/tiles/rules/position';
import { swipeOf } from '../../../../src/tiles/rules/swipe';

const position = solvedPosition(4);

test('a swipe towards the gap carries the tile under the finger, by a cell at most', () => {
  expect(swipeOf(position, 12, 0.4, 0.1)).toEqual({ cell: 12, across: 0.4, down: 0 });
  expect(swipeOf(position, 3, -0.5, 2.5)).toEqual({ cell: 3, across: 0, down: 1 });
});

test('a swipe from anywhere else moves the one tile that can go that way', () => {
  expect(swipeOf(position, 5, 0.5, 0).cell).toBe(14);
  expect(swipeOf(position, 12, 0, 0.5).cell).toBe(11);
  expect(swipeOf(position, 15, 0.5, 0).cell).toBe(14);
});

test('a swipe that no tile can follow, or that is back where it began, moves nothing', () => {
  expect(swipeOf(position, 12, -0.5, 0)).toBeNull();
  expect(swipeOf(position, 12, 0, 0)).toBeNull();
});
