import { range } from '../../lib/numbers';
import { randomBelow, shuffled, type Random } from '../../lib/random';
import type { Board, BoardShape } from '../rules/board';
import { newGame, play } from '../rules/game';
import { cellCount, type Cell } from '../rules/field';
import type { GameRecord } from '../rules/move';

const ascending = (a: Cell, b: Cell): number => a - b;

/** A blank field with its mines placed at random. */
export function classicBoard({ width, height, mineCount }: BoardShape, random: Random): Board {
  const mines = shuffled(range(width * height), random).slice(0, mineCount);
  return { width, height, mines: mines.sort(ascending), start: null };
}

/** Makes a first dig safe. Its mine moves to any free cell, so all such layouts stay equally likely. */
export function sparing(board: Board, cell: Cell, random: Random): Board {
  const mines = new Set(board.mines);
  if (!mines.has(cell)) return board;
  const free = range(cellCount(board)).filter((other) => !mines.has(other));
  mines.delete(cell);
  mines.add(free[randomBelow(random, free.length)]);
  return { ...board, mines: [...mines].sort(ascending) };
}

/** The board to play again or to share. A blank field takes its safe first dig as its start. */
export function boardAsBegun({ board, rules, moves }: GameRecord): Board {
  if (board.start !== null) return board;
  let game = newGame(board, rules);
  for (const move of moves) {
    game = play(game, move);
    if (game.covers[move.cell] === 'open') return { ...board, start: move.cell };
  }
  return board;
}
