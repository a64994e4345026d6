import { expect, test } from 'vitest';
import { slowSpotsIn } from '../../../../src/mines/coach/pace';
import { freeBoard } from '../../../../src/mines/modes/freeBoards';
import { cellName } from '../../../../src/mines/rules/field';
import { hintedPlay, NO_GUESS, recordFrom } from './support';

/** The opening ends in a wall of 1-2-1. */
const WALL = ['...', '*.*', '...', '...'];

function spotsOf(rows, start, movesAt) {
  const record = recordFrom(rows, start, Object.keys(movesAt));
  const times = Object.values(movesAt);
  const { moves, kinds } = slowSpotsIn({
    ...record,
    moves: record.moves.map((move, index) => ({ ...move, at: times[index] })),
  });
  return {
    kinds,
    moves: moves.map(({ cell, time, kind }) => [cellName(record.board, cell), time, kind]),
  };
}

test('a wait goes to the move that ended it, and a flagged mine is not found twice', () => {
  const { moves, kinds } = spotsOf(WALL, [1, 3], {
    'chord B3': 0,
    'hint A2': 1000,
    'flag A2': 4000,
    'dig B2': 4500,
    'flag C2': 4700,
  });
  expect(moves).toEqual([
    ['A2', 4000, '1-2-1'],
    ['B2', 500, 'single'],
    ['C2', 200, 'single'],
  ]);
  expect(kinds).toEqual([
    { kind: '1-2-1', count: 1, time: 4000 },
    { kind: 'single', count: 2, time: 700 },
  ]);
});

test('a move with no proof is a guess, and the move that starts the clock took no time', () => {
  const { moves } = spotsOf(['...', '.*.', '*.*', '...', '...'], [1, 4], {
    'flag A3': 0,
    'dig A1': 900,
  });
  expect(moves).toEqual([['A1', 900, 'guess']]);
});

test('of a long game only the twenty slowest count, and a chain is named', () => {
  const board = freeBoard({
    shape: { width: 16, height: 16, mineCount: 40 },
    seed: 3,
    grade: 'chain',
  });
  let at = 0;
  const moves = [...hintedPlay(board)].flatMap(({ hint, grade }) =>
    hint.moves.map((move) => ({ ...move, at: (at += grade === 'chain' ? 9000 : 300) })),
  );
  const spots = slowSpotsIn({ board, rules: NO_GUESS, moves });
  expect(spots.moves).toHaveLength(20);
  expect(spots.kinds[0].kind).toBe('chain');
});
