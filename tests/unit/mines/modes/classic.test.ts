import { expect, test } from 'vitest';
import { mulberry32 } from '../../../../src/lib/random';
import { boardAsBegun, recordAgain } from '../../../../src/mines/modes/boardAgain';
import { classicBoard } from '../../../../src/mines/modes/specs/classic';
import { replay } from '../../../../src/mines/rules/game';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { ONE_LIFE } from '../rules/arbitraryGames';

const CLASSIC_RULES = { ...ONE_LIFE, safeFirstDig: true };
const digAt = (cell) => [{ action: 'dig', cell, at: 0 }];

test('after a safe first dig, every other cell is as likely a mine as any other', () => {
  const random = mulberry32(7);
  const counts = new Array(25).fill(0);
  for (let draw = 0; draw < 20_000; draw++) {
    const board = classicBoard({ width: 5, height: 5, mineCount: 12 }, random);
    for (const mine of replay({ board, rules: CLASSIC_RULES, moves: digAt(0) }).board.mines)
      counts[mine]++;
  }
  expect(counts[0]).toBe(0);
  // Four standard deviations.
  for (const count of counts.slice(1)) expect(Math.abs(count - 10_000)).toBeLessThan(280);
});

test('a classic game is played again with the mines where its first dig left them', () => {
  const record = { board: boardFromRows(['*..', '..*']), rules: CLASSIC_RULES, moves: digAt(0) };
  expect(recordAgain(record).board).toEqual({ ...replay(record).board, start: 0 });
  expect(recordAgain({ ...record, rules: ONE_LIFE }).board).toEqual(record.board);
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
