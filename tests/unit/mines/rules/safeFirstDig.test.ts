import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, shuffled } from '../../../../src/lib/random';
import { boardFromRows, numbersOf } from '../../../../src/mines/rules/board';
import { awaitsFirstDig, newGame, play, replay } from '../../../../src/mines/rules/game';
import { ONE_LIFE, records, variedRecords } from './arbitraryGames';

const rules = { ...ONE_LIFE, safeFirstDig: true };
const dig = (cell) => ({ action: 'dig', cell });
const minesAfter = (board, ...moves) => replay({ board, rules, moves }).board.mines;

const unstarted = fc
  .oneof(records, variedRecords)
  .map(({ board, moves }) => ({ board: { ...board, start: null }, rules, moves }))
  .filter(({ board }) => newGame(board, rules).status === 'playing');

test('a first dig opens its cell, and moves no mine but one that lay under it', () => {
  let movedCount = 0;
  const property = fc.property(unstarted, ({ board }) => {
    for (const cell of range(board.width * board.height)) {
      if (board.holes?.includes(cell)) continue;
      const game = play(newGame(board, rules), dig(cell));
      const { mines, blanks = [], holes = [] } = game.board;
      expect([game.covers[cell], game.lives, awaitsFirstDig(game)]).toEqual(['open', 1, false]);
      expect(mines).toEqual([...new Set(mines)].sort((a, b) => a - b));
      expect(mines).toHaveLength(board.mines.length);
      const gone = board.mines.filter((mine) => !mines.includes(mine));
      expect(gone).toEqual(board.mines.includes(cell) ? [cell] : []);
      expect(mines.filter((mine) => blanks.includes(mine) || holes.includes(mine))).toEqual([]);
      expect(game.numbers).toEqual(numbersOf(game.board));
      movedCount += gone.length;
    }
  });
  fc.assert(property, { numRuns: 100, seed: 1 });
  expect(movedCount).toBeGreaterThan(100);
});

test('a game replays the same, and as an ordinary game on the board that it ended with', () => {
  let movedCount = 0;
  const property = fc.property(unstarted, (record) => {
    const stored = JSON.stringify(record);
    const game = replay(record);
    expect(JSON.stringify(record)).toBe(stored);
    expect(replay(JSON.parse(stored))).toEqual(game);
    expect({ ...replay({ ...record, board: game.board, rules: ONE_LIFE }), rules }).toEqual(game);
    movedCount += Number(game.board !== record.board);
  });
  fc.assert(property, { numRuns: 300, seed: 1 });
  expect(movedCount).toBeGreaterThan(10);
});

test('only the first dig that opens a cell is safe, and only under the rule', () => {
  const board = boardFromRows(['*.*', '...', '..*']);
  const statusAfter = (inForce, ...moves) => replay({ board, rules: inForce, moves }).status;
  expect(statusAfter(ONE_LIFE, dig(0))).toBe('lost');
  expect(statusAfter(rules, dig(1), dig(0))).toBe('lost');
  expect(statusAfter(rules, { action: 'flag', cell: 0 }, dig(0), dig(2))).toBe('playing');
  expect(minesAfter(board, { action: 'flag', cell: 0 }, dig(0))).toEqual(board.mines);
  expect(awaitsFirstDig(newGame({ ...board, start: 1 }, rules))).toBe(false);
});

test('every other cell is as likely as the next to hold a mine afterwards', () => {
  const random = mulberry32(1);
  const counts = new Array(25).fill(0);
  for (let round = 0; round < 4000; round++) {
    const others = shuffled(range(25).slice(1), random).slice(0, 4);
    const board = { width: 5, height: 5, mines: [0, ...others.sort((a, b) => a - b)], start: null };
    const [moved] = minesAfter(board, dig(0)).filter((mine) => !others.includes(mine));
    counts[moved]++;
  }
  for (const count of counts.slice(1)) expect(Math.abs(count / (4000 / 24) - 1)).toBeLessThan(0.3);
});

test('a mine moves just where stored games expect it to', () => {
  const beginner = {
    width: 9,
    height: 9,
    mines: [3, 11, 17, 26, 40, 41, 58, 63, 72, 80],
    start: null,
  };
  expect(minesAfter(beginner, dig(40))).toEqual([3, 11, 17, 26, 41, 49, 58, 63, 72, 80]);
  expect(minesAfter(beginner, dig(3))).toEqual([11, 17, 26, 40, 41, 58, 60, 63, 72, 80]);
});
