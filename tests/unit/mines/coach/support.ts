import { range } from '../../../../src/lib/numbers';
import { mulberry32, shuffled } from '../../../../src/lib/random';
import { flagsOf } from '../../../../src/mines/coach/flags';
import { hintFor } from '../../../../src/mines/coach/hint';
import { freeBoard } from '../../../../src/mines/modes/freeBoards';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { newGame, play } from '../../../../src/mines/rules/game';
import { cellName, neighbours } from '../../../../src/mines/rules/field';
import { BLANK, FLAG, HIDDEN } from '../../../../src/mines/rules/position';
import { positionOf } from '../../../../src/mines/rules/visible';
import { findProof } from '../../../../src/mines/solver/hint/proof';
import { withMines } from '../../../../src/mines/solver/hint/remainingClues';
import { hardestStep } from '../../../../src/mines/solver/hint/step';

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

/** Each hint, with the game that it was asked in, of a game that follows its hints to the end. */
export function* hintedPlay(board, { flagging = true } = {}) {
  const record = { board, rules: NO_GUESS, moves: [] };
  let game = newGame(board, NO_GUESS);
  while (game.status === 'playing') {
    const near = record.moves.at(-1)?.cell ?? board.start;
    const hint = hintFor({ game, near });
    const position = withMines(positionOf(game), flagsOf(game));
    const { rule: grade } = hardestStep(findProof(position, { near }));
    yield { hint, grade, position, record: { ...record, moves: [...record.moves] } };
    const moves = hint.moves.filter(({ action }) => flagging || action === 'dig');
    record.moves.push(...moves.map((move) => ({ ...move, at: 0 })));
    game = moves.reduce(play, game);
  }
}

/** Hints of one grade from boards that need it. `perBoard` keeps the sample from being a few games. */
export function hintsOfGrade(grade, count, { shape, perBoard = Infinity, flagging = true }) {
  const found = [];
  for (let seed = 0; found.length < count; seed++) {
    const all = [...hintedPlay(freeBoard({ shape, seed, grade }), { flagging })];
    const own = all.filter((each) => each.grade === grade);
    found.push(...shuffled(own, mulberry32(seed)).slice(0, perBoard));
  }
  return found.slice(0, count);
}
