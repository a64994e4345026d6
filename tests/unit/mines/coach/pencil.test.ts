import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pencil from '../../../../src/mines/coach/pencil';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { cellsOf } from '../../../../src/mines/rules/field';
import { newGame, play } from '../../../../src/mines/rules/game';
import { randoms, variedBoards } from '../solver/support';
import { NO_GUESS } from './support';

const { NO_GHOSTS, pencilled, pencilPicture } = pencil;

// The 1 at B1 touches A1, C1 and all of row 2, whose total is 0.
const board = { ...boardFromRows(['*..', '...', '..*'], null), open: [1], totals: [[3, 4, 5]] };
const game = newGame(board, NO_GUESS);
const ROW = 9;
const cluesUnder = (ghosts, within = game) =>
  pencilPicture(within, { ...NO_GHOSTS, ...ghosts }).clues.map(({ id, needs, isBroken }) => ({
    id,
    needs,
    isBroken,
  }));

test('taps go round a ghost mine, a ghost tick and nothing, and a hold goes straight to the tick', () => {
  const mine = pencilled(NO_GHOSTS, 4, false);
  const tick = pencilled(mine, 4, false);
  expect(mine).toEqual({ ghostMines: [4], ghostSafe: [] });
  expect(tick).toEqual({ ghostMines: [], ghostSafe: [4] });
  expect(pencilled(tick, 4, false)).toEqual(NO_GHOSTS);
  expect(pencilled(NO_GHOSTS, 4, true)).toEqual(tick);
  expect(pencilled(tick, 4, true)).toEqual(NO_GHOSTS);
});

test('numbers and totals count down under ghosts, and break with too many or too little room', () => {
  expect(cluesUnder({ ghostMines: [2] })).toEqual([{ id: 1, needs: 0, isBroken: false }]);
  expect(cluesUnder({ ghostMines: [0, 2] })).toEqual([{ id: 1, needs: -1, isBroken: true }]);
  expect(cluesUnder({ ghostMines: [4] })).toEqual([
    { id: 1, needs: 0, isBroken: false },
    { id: ROW, needs: -1, isBroken: true },
  ]);
  expect(cluesUnder({ ghostSafe: [0, 2, 3, 4, 5] })).toEqual([
    { id: 1, needs: 1, isBroken: true },
    { id: ROW, needs: 0, isBroken: false },
  ]);
});

test('a flag counts with the ghosts, and takes the place of one in its cell', () => {
  const flagged = play(game, { action: 'flag', cell: 0 });
  expect(cluesUnder({ ghostMines: [2] }, flagged)).toEqual([{ id: 1, needs: -1, isBroken: true }]);
  const left = pencil.ghostsLeftIn(flagged, { ghostMines: [0, 2], ghostSafe: [1] });
  expect(left).toEqual({ ghostMines: [2], ghostSafe: [] });
});

test('ghosts that are true break nothing', () => {
  fc.assert(
    fc.property(variedBoards(), randoms, (board, random) => {
      const game = newGame(board, NO_GUESS);
      const cells = cellsOf(board).filter((cell) => pencil.canPencil(game, cell) && random() < 0.7);
      const { clues } = pencilPicture(game, {
        ghostMines: cells.filter((cell) => board.mines.includes(cell)),
        ghostSafe: cells.filter((cell) => !board.mines.includes(cell)),
      });
      expect(clues.filter(({ isBroken }) => isBroken)).toEqual([]);
    }),
  );
});
