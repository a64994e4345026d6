import { expect, test } from 'vitest';
import { freeBoard } from '../../../../src/mines/modes/freeBoards';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { assessBoard } from '../../../../src/mines/solver/assess';
import { gradeOf } from '../../../../src/mines/solver/grade';

test('a free board has the shape and grade that were asked for', () => {
  const shape = { width: 12, height: 7, mineCount: 15 };
  const board = freeBoard({ shape, seed: 5, grade: 'overlap' });
  expect([board.width, board.height, board.mines.length]).toEqual([12, 7, 15]);
  expect(gradeOf(board)).toBe('overlap');
});

test('a free board of a size that is not offered is refused', () => {
  const shape = { width: 101, height: 7, mineCount: 15 };
  expect(() => freeBoard({ shape, seed: 5 })).toThrow(
    expect.objectContaining({ code: 'freeWidth', values: { lowest: 5, highest: 100 } }),
  );
});

test.each([
  ['is offered one in its largest opening', ['..*....'], null, { start: 4, grade: 'count' }],
  ['keeps its own, even if that needs a guess', ['.*.*..'], [0, 0], { start: 0, grade: null }],
  ['gets none if every start needs a guess', ['..', '.*'], null, { start: null, grade: null }],
])('as to its start, an imported board %s', (_, rows, start, assessment) => {
  expect(assessBoard(boardFromRows(rows, start))).toEqual(assessment);
});
