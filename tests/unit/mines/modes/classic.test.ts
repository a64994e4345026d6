import { expect, test } from 'vitest';
import { mulberry32 } from '../../../../src/lib/random';
import { boardAsBegun, classicBoard, sparing } from '../../../../src/mines/modes/classic';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { ONE_LIFE } from '../rules/arbitraryGames';

test('every layout with a safe first dig is as likely as any other', () => {
  const random = mulberry32(7);
  const counts = new Map();
  for (let draw = 0; draw < 20_000; draw++) {
    const { mines } = sparing(
      classicBoard({ width: 3, height: 2, mineCount: 3 }, random),
      0,
      random,
    );
    counts.set(mines.join(''), (counts.get(mines.join('')) ?? 0) + 1);
  }
  expect([...counts.keys()].sort().join(' ')).toBe('123 124 125 134 135 145 234 235 245 345');
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test('a blank field is played again from its first dig that opened a cell', () => {
  const board = boardFromRows(['.*.', '...']);
  const moves = [
    { action: 'flag', cell: 0 },
    { action: 'dig', cell: 0 },
    { action: 'dig', cell: 5 },
  ];
  expect(boardAsBegun({ board, rules: ONE_LIFE, moves }).start).toBe(5);
  expect(boardAsBegun({ board, rules: ONE_LIFE, moves: [] }).start).toBeNull();
});
