import { expect, test } from 'vitest';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { cellName } from '../../../../src/mines/rules/field';
import { newGame, play } from '../../../../src/mines/rules/game';
import { cellLabeller, newsOf } from '../../../../src/mines/ui/board/wording';

test.each([
  ['hidden', 'hidden'],
  ['flag', 'flag'],
  ['wrong flag', 'wrong flag'],
  ['question', 'question'],
  ['mine', 'mine'],
  ['blown', 'mine'],
  ['blank', 'blank'],
  [0, 'empty'],
  [3, '3'],
])('a cell that shows %s is labelled %s', (face, state) => {
  const labelOf = cellLabeller();
  expect(['C3', 'AB10'].map((name) => labelOf(name, face))).toEqual([
    `C3, ${state}`,
    `AB10, ${state}`,
  ]);
});

function newsAfter(board, moves, lives = 3) {
  const intents = moves
    .split(', ')
    .map((move) => move.split(' '))
    .map(([action, cell]) => ({ action, cell: Number(cell) }));
  const game = intents.reduce(play, newGame(board, { lives }));
  return newsOf(game, intents.at(-1).cell, (cell) => cellName(board, cell));
}

test.each([
  ['dig 0', '6 cells opened.'],
  ['dig 2', '1 cell opened: C1, 2.'],
  ['dig 4', '1 cell opened: E1, blank.'],
  ['dig 2, dig 2', 'Nothing to do at C1.'],
  ['flag 3', 'D1 flagged.'],
  ['question 3', 'D1 questioned.'],
  ['flag 3, flag 3', 'D1 unmarked.'],
  ['dig 0, flagAround 2', '2 cells flagged.'],
  ['dig 3', 'Mine. 2 lives left.'],
  ['dig 3, dig 8', 'Mine. 1 life left.'],
  ['dig 0, dig 4, dig 9', 'Cleared.'],
])('after %s, a screen reader hears "%s"', (moves, news) => {
  expect(newsAfter({ ...boardFromRows(['...*.', '...*.']), blanks: [4] }, moves)).toBe(news);
});

test('a loss is told, and so is a flood of thousands', () => {
  const board = { width: 50, height: 50, mines: [1, 50, 51], start: null };
  expect(newsAfter(board, 'dig 1', 1)).toBe('Mine. Game over.');
  expect(newsAfter(board, 'dig 2499')).toBe('2496 cells opened.');
});
