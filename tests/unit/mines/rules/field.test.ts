import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { boardFromRows, rowsOf } from '../../../../src/mines/rules/board';
import { cellsOf, distance, fieldOf, neighbours } from '../../../../src/mines/rules/field';
import { touching } from '../solver/oracle';
import { variedBoards } from '../solver/support';

const check = (holds) => fc.assert(fc.property(variedBoards(), holds), { numRuns: 200, seed: 1 });

test('cells touch as their shapes do, and holes touch nothing', () => {
  check((board) => {
    const places = range(board.width * board.height);
    expect(places.map((cell) => neighbours(board, cell))).toEqual(
      places.map((cell) => touching(board, cell)),
    );
    expect(cellsOf(board)).toEqual(places.filter((cell) => !board.holes?.includes(cell)));
  });
});

test('odd rows of hexagons lie to the right, and each neighbour is one cell away', () => {
  const field = { width: 3, height: 4, grid: 'hex' };
  expect(neighbours(field, 4)).toEqual([1, 2, 3, 5, 7, 8]);
  expect(neighbours(field, 7)).toEqual([3, 4, 6, 8, 9, 10]);
  for (const cell of [4, 7]) {
    for (const next of neighbours(field, cell)) expect(distance(field, cell, next)).toBeCloseTo(1);
  }
});

test('a field tells nothing of the mines', () => {
  const field = { width: 2, height: 2, grid: 'hex', holes: [3] };
  const board = { ...field, mines: [0], start: 1, blanks: [2], totals: [[0, 1]] };
  expect(fieldOf(board)).toStrictEqual(field);
});

test('rows keep the mines and the holes', () => {
  check((board) => {
    const { mines, holes = [] } = boardFromRows(rowsOf(board));
    expect({ mines, holes }).toEqual({ mines: board.mines, holes: board.holes ?? [] });
  });
});
