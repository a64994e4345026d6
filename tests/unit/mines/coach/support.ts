import { range } from '../../../../src/lib/numbers';
import { mulberry32, shuffled } from '../../../../src/lib/random';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { newGame, play } from '../../../../src/mines/rules/game';
import { cellName, neighbours } from '../../../../src/mines/rules/field';
import { BLANK, FLAG, HIDDEN } from '../../../../src/mines/rules/position';
import { positionOf } from '../../../../src/mines/rules/visible';
import { findProof } from '../../../../src/mines/solver/hint/proof';

export const NO_GUESS = { lives: 1, noGuess: true, winByFlags: false };
export const CLASSIC = { ...NO_GUESS, noGuess: false };
export const SAFE_FIRST_DIG = { ...CLASSIC, safeFirstDig: true };

/** A position from rows of digits, `H`, `F`, and `B` for a blank cell. */
export function positionFrom(rows, mineCount) {
  const values = { H: HIDDEN, F: FLAG, B: BLANK };
  const cells = Int8Array.from(rows.join(''), (symbol) => values[symbol] ?? Number(symbol));
  return { width: rows[0].length, height: rows.length, mineCount, cells };
}

export const cellNamed = (size, name) =>
  range(size.width * size.height).find((cell) => cellName(size, cell) === name);

/** A record from a board's rows and moves such as "flag B2", a second apart. */
export function recordFrom(rows, start, moves = [], rules = NO_GUESS) {
  const board = boardFromRows(rows, start);
  return {
    board,
    rules,
    moves: moves.map((move, index) => {
      const [action, name] = move.split(' ');
      return { action, cell: cellNamed(board, name), at: index * 1000 };
    }),
  };
}

/** Mines at random, but for an opening at the start. */
export function randomBoard(seed, width, height, mineCount) {
  const [start, ...others] = shuffled(range(width * height), mulberry32(seed));
  const clear = neighbours({ width, height }, start);
  const mines = others.filter((cell) => !clear.includes(cell)).slice(0, mineCount);
  return { width, height, start, mines: mines.sort((a, b) => a - b) };
}

/** Each position, with its proof, of a game played by proofs for as long as there are any. */
export function* provenPlay(board, { flagging = true } = {}) {
  let game = newGame(board, NO_GUESS);
  const flags = [];
  while (game.status === 'playing') {
    const position = positionOf(game);
    for (const flag of flags) position.cells[flag] = FLAG;
    const proof = findProof(position);
    yield { position, proof };
    if (proof.length === 0) return;
    if (flagging) flags.push(...proof.flatMap(({ mines }) => mines));
    for (const cell of proof.at(-1).safe) game = play(game, { action: 'dig', cell });
  }
}
