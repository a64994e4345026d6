import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { flagsOf } from '../../../../src/mines/coach/flags';
import { hintFor } from '../../../../src/mines/coach/hint';
import { notProvenPicture } from '../../../../src/mines/coach/notProven';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { cellsOf } from '../../../../src/mines/rules/field';
import { cellsDugBy, newGame, play } from '../../../../src/mines/rules/game';
import { FLAG, HIDDEN } from '../../../../src/mines/rules/position';
import { positionOf } from '../../../../src/mines/rules/visible';
import { createReferee } from '../../../../src/mines/session/referee';
import { cluesOf, countLayouts, touching } from '../solver/oracle';
import { FIELD_KINDS, randomBoard, randoms, variedBoard, variedBoards } from '../solver/support';

const PUZZLE = { lives: 1, noGuess: true, winByFlags: false, provenOnly: true };

const provedIn = (position) => countLayouts(position, cluesOf(position), true);

/** Each turn of a player who digs, flags and chords at random, with what the referee made of it. */
function* carelessPlay(board, random, rules = PUZZLE) {
  const referee = createReferee();
  const cells = cellsOf(board);
  let game = newGame(board, rules);
  for (let turn = 0; turn < 60 && game.status === 'playing'; turn++) {
    const cell = cells[randomBelow(random, cells.length)];
    const action = game.covers[cell] === 'open' ? 'chord' : random() < 0.35 ? 'flag' : 'dig';
    // A quick tap can come before the referee has had time to prepare.
    if (random() < 0.5) referee.prepare(game);
    const move = referee.ruleOn(game, { action, cell });
    const after = move ? play(game, move) : game;
    yield { game, intent: { action, cell }, move, after };
    game = after;
  }
}

const turnsOn = (features) =>
  range(25).flatMap((seed) => {
    const random = mulberry32(seed);
    return [...carelessPlay(variedBoard(features, 4, 4, 0.25, random), random)];
  });

/** Whether mines in these hidden cells give every number, every total and the count. */
function fits(position, mines) {
  const among = (cells) => cells.filter((cell) => mines.includes(cell)).length;
  return (
    mines.length === position.mineCount &&
    mines.every((cell) => position.cells[cell] === HIDDEN) &&
    (position.totals ?? []).every((total) => among(total.cells) === total.mines) &&
    position.cells.every((shown, cell) => shown < 0 || among(touching(position, cell)) === shown)
  );
}

describe.each(FIELD_KINDS)('with $name', ({ features }) => {
  const turns = turnsOn(features);
  const stops = turns.filter(({ move }) => move?.action === 'stop');

  test('a dig or a chord is stopped just when brute force cannot prove all of it', () => {
    for (const { game, intent, move, after } of turns) {
      const { safe } = provedIn(positionOf(game));
      const unproven = cellsDugBy(game, intent).filter((cell) => !safe.includes(cell));
      expect(move?.action === 'stop').toBe(unproven.length > 0);
      expect(after.status).not.toBe('lost');
      if (unproven.length === 0) continue;
      expect(unproven).toContain(move.cell);
      expect([after.covers, after.stops]).toEqual([game.covers, game.stops + 1]);
    }
    const isLucky = ({ game, move }) => !game.board.mines.includes(move.cell);
    expect(new Set(stops.map(isLucky))).toEqual(new Set([true, false]));
    expect(new Set(stops.map(({ intent }) => intent.action))).toEqual(new Set(['dig', 'chord']));
  });

  test('the layout of a stopped dig has a mine there, and fits all that is in sight', () => {
    for (const { game, move } of stops) {
      const { ghostMines, ghostSafe } = notProvenPicture(game, move.cell);
      expect(ghostMines).toContain(move.cell);
      expect(fits(positionOf(game), ghostMines)).toBe(true);
      expect(ghostSafe).toEqual(flagsOf(game).filter((flag) => !ghostMines.includes(flag)));
    }
  });

  test('that layout keeps all the flags if it can', () => {
    for (const { game, move } of stops) {
      const supposed = positionOf(game);
      for (const cell of [move.cell, ...flagsOf(game)]) supposed.cells[cell] = FLAG;
      const { ghostSafe } = notProvenPicture(game, move.cell);
      expect(ghostSafe.length === 0).toBe(provedIn(supposed).total > 0);
    }
  });
});

test('a refusal and a hint are the same wherever the mines really lie, whatever is flagged', () => {
  let compared = 0;
  fc.assert(
    fc.property(variedBoards(), randoms, (board, random) => {
      for (const { game, intent, move } of carelessPlay(board, random)) {
        if (move?.action !== 'stop') continue;
        const picture = notProvenPicture(game, move.cell);
        const { ghostMines: mines } = picture;
        const blanks = board.blanks?.filter((cell) => !mines.includes(cell));
        const { numbers, board: other } = newGame({ ...board, mines, blanks }, PUZZLE);
        const twin = { ...game, board: other, numbers };
        expect(createReferee().ruleOn(twin, intent)).toEqual(move);
        expect(notProvenPicture(twin, move.cell)).toEqual(picture);
        expect(hintFor({ game: twin, near: null })).toEqual(hintFor({ game, near: null }));
        compared += Number(mines.join() !== board.mines.join());
        return;
      }
    }),
  );
  expect(compared).toBeGreaterThan(10);
});

test('a move that would change nothing is no move, and so no stopped dig', () => {
  const game = newGame({ ...boardFromRows(['*..', '...'], null), open: [1] }, PUZZLE);
  const flagged = play(game, { action: 'flag', cell: 0 });
  const referee = createReferee();
  expect(referee.ruleOn(game, { action: 'chord', cell: 1 })).toBeUndefined();
  expect(referee.ruleOn(flagged, { action: 'dig', cell: 0 })).toBeUndefined();
  expect(referee.ruleOn(game, { action: 'dig', cell: 0 })).toEqual({ action: 'stop', cell: 0 });
});

describe('in relaxed play', () => {
  const turns = range(40).flatMap((seed) => {
    const random = mulberry32(seed);
    const board = { ...randomBoard(5, 4, 0.2, random), start: null };
    const rules = {
      lives: 1,
      noGuess: false,
      winByFlags: false,
      safeFirstDig: true,
      relaxed: true,
    };
    return [...carelessPlay(board, random, rules)];
  });

  test('nobody loses, even on a board that needs a guess', () => {
    expect(turns.filter(({ after }) => after.lives < 1)).toEqual([]);
    expect(turns.some(({ after }) => after.status === 'won')).toBe(true);
  });

  test('a safe dig is stopped only if it is not proven and another is', () => {
    const digs = turns.filter(
      ({ game, intent: { action, cell } }) =>
        action === 'dig' &&
        game.covers[cell] === 'hidden' &&
        game.covers.includes('open') &&
        !game.board.mines.includes(cell),
    );
    const guesses = digs.filter(({ game, intent, move }) => {
      const { safe } = provedIn(positionOf(game));
      expect(move.action === 'stop').toBe(safe.length > 0 && !safe.includes(intent.cell));
      return safe.length === 0;
    });
    expect(guesses.length).toBeGreaterThan(0);
  });

  test('the ghosts of a stopped dig are part of a layout that fits, and meet the numbers beside it', () => {
    const stops = turns.filter(({ move }) => move?.action === 'stop');
    expect(stops.length).toBeGreaterThan(50);
    for (const { game, move } of stops) {
      const position = positionOf(game);
      const { ghostMines } = notProvenPicture(game, move.cell);
      const cells = position.cells.map((value, cell) => (ghostMines.includes(cell) ? FLAG : value));
      expect(ghostMines).toContain(move.cell);
      expect(provedIn({ ...position, cells }).total).toBeGreaterThan(0);
      for (const number of touching(position, move.cell).filter((cell) => cells[cell] > 0)) {
        const around = touching(position, number).filter((cell) => cells[cell] === FLAG);
        expect(around).toHaveLength(cells[number]);
      }
    }
  });
});
