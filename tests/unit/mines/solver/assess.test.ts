import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { numbersOf } from '../../../../src/mines/rules/board';
import { assessBoard } from '../../../../src/mines/solver/assess';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { CHAIN } from '../../../../src/mines/solver/localRules';
import { TooMuchWork } from '../../../../src/mines/solver/odds/budget';
import { Playthrough } from '../../../../src/mines/solver/playthrough';
import { twinsOfMines } from '../../../../src/mines/solver/twins';
import { TANGLED, tiledBoard } from '../../../support/tiledBoards';
import { coveredPosition, shownAt } from './oracle';
import { refusalFrom } from './refusalFrom';
import { FIELD_KINDS, randomBoard, randoms, variedBoards } from './support';

const smallBoard = (random) =>
  randomBoard(1 + randomBelow(random, 6), 1 + randomBelow(random, 5), random() * 0.7, random);

test('a start that needs no guess is found whenever there is one', () => {
  const found = new Set();
  const random = mulberry32(3);
  for (let round = 0; round < 400; round++) {
    const board = randomBoard(1 + (round % 6), 1 + (round % 5), 0.25, random);
    const starts = range(board.width * board.height).filter((start) =>
      gradeOf({ ...board, start }),
    );
    const { start, grade } = assessBoard(board);
    expect(grade).toBe(gradeOf({ ...board, start }));
    expect(starts.length > 0 ? starts : [null]).toContain(start);
    found.add(start !== null);
  }
  expect(found.size).toBe(2);
});

test('a board with a start gets the grade of playing it through', () => {
  const property = fc.property(randoms, (random) => {
    const board = smallBoard(random);
    const start = randomBelow(random, board.width * board.height);
    expect(assessBoard({ ...board, start })).toEqual({
      grade: gradeOf({ ...board, start }),
      start,
    });
  });
  fc.assert(property, { numRuns: 1000 });
});

test('twins are just the safe cells that can trade places with a mine unseen', () => {
  let twinCount = 0;
  const property = fc.property(randoms, (random) => {
    const board = smallBoard(random);
    const numbers = numbersOf(board);
    const safe = range(numbers.length).filter((cell) => !board.mines.includes(cell));
    const twins = safe.filter((cell) =>
      board.mines.some((_, index) => {
        const traded = numbersOf({ ...board, mines: board.mines.with(index, cell) });
        return safe.every((other) => other === cell || traded[other] === numbers[other]);
      }),
    );
    expect(twinsOfMines(board)).toEqual(twins);
    twinCount += twins.length;
  });
  fc.assert(property, { numRuns: 300 });
  expect(twinCount).toBeGreaterThan(100);
});

describe.each(FIELD_KINDS)('with $name', ({ features }) => {
  test('a start that needs no guess is found whenever there is one', () => {
    const found = new Set();
    const property = fc.property(variedBoards(features), (board) => {
      expect(assessBoard(board).grade).toBe(gradeOf(board));
      const starts = range(board.width * board.height).filter((start) =>
        gradeOf({ ...board, start }),
      );
      const { start, grade } = assessBoard({ ...board, start: null });
      expect(starts.length > 0 ? starts : [null]).toContain(start);
      expect(grade).toBe(gradeOf({ ...board, start }));
      found.add(start !== null);
    });
    fc.assert(property, { numRuns: 100, seed: 1 });
    expect(found.size).toBe(2);
  });

  test('twins are just the safe cells that can trade places with a mine unseen', () => {
    let twinCount = 0;
    const property = fc.property(variedBoards(features), (board) => {
      const { mines, holes = [] } = board;
      const safe = range(board.width * board.height).filter(
        (cell) => ![...mines, ...holes].includes(cell),
      );
      const seenOn = (laid, hidden) =>
        JSON.stringify([
          coveredPosition(laid).totals,
          safe.map((cell) => cell === hidden || shownAt(laid, cell)),
        ]);
      const twins = safe.filter((cell) =>
        mines.some(
          (_, index) =>
            seenOn({ ...board, mines: mines.with(index, cell) }, cell) === seenOn(board, cell),
        ),
      );
      expect(twinsOfMines(board)).toEqual(twins);
      twinCount += twins.length;
    });
    fc.assert(property, { numRuns: 60, seed: 1 });
    expect(twinCount).toBeGreaterThan(5);
  });
});

test('a large dense board is answered, not refused', () => {
  const board = { ...randomBoard(100, 100, 0.4, mulberry32(1)), start: null };
  expect(assessBoard(board)).toEqual({ grade: null, start: null });
});

test.each([0, null])('a board that is too tangled is refused, with the start %s', (start) => {
  expect(refusalFrom(() => assessBoard({ ...TANGLED, start }), TooMuchWork)).toEqual({
    code: 'boardTooTangled',
    text: 'This board is too tangled to grade within the limit of work.',
  });
});

test('a playthrough stops where its budget runs out', () => {
  const board = tiledBoard(['..**.*', '......', '...*.*'], 30);
  function leftOf(budget) {
    const playthrough = new Playthrough(board);
    playthrough.budgetLeft = budget;
    playthrough.lay(board.mines);
    playthrough.begin(board.start);
    playthrough.advance(CHAIN);
    return playthrough.budgetLeft;
  }
  const needed = 1e7 - leftOf(1e7);
  expect(leftOf(needed)).toBe(0);
  expect(() => leftOf(needed * 0.9)).toThrow(TooMuchWork);
});
