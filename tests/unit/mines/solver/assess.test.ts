import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { numbersOf } from '../../../../src/mines/rules/board';
import { assessBoard } from '../../../../src/mines/solver/assess';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { CHAIN } from '../../../../src/mines/solver/localRules';
import { TooMuchWork } from '../../../../src/mines/solver/odds/budget';
import { Playthrough } from '../../../../src/mines/solver/playthrough';
import { noGuessStart } from '../../../../src/mines/solver/start';
import { twinsOfMines } from '../../../../src/mines/solver/twins';
import { TANGLED, tiledBoard } from '../../../support/tiledBoards';
import { randomBoard, randoms } from './support';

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
    expect(noGuessStart({ ...board, start: 0 })).toBe(start);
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

test('a large dense board is answered, not refused', () => {
  const board = { ...randomBoard(100, 100, 0.4, mulberry32(1)), start: null };
  expect(assessBoard(board)).toEqual({ grade: null, start: null });
});

test.each([0, null])('a board that is too tangled is refused, with the start %s', (start) => {
  expect(() => assessBoard({ ...TANGLED, start })).toThrow('too tangled to grade');
});

test('a playthrough stops where the work that is left runs out', () => {
  const board = tiledBoard(['..**.*', '......', '...*.*'], 30);
  function workLeftAfter(work) {
    const playthrough = new Playthrough(board);
    playthrough.workLeft = work;
    playthrough.lay(board.mines);
    playthrough.begin(board.start);
    playthrough.advance(CHAIN);
    return playthrough.workLeft;
  }
  const needed = 1e7 - workLeftAfter(1e7);
  expect(workLeftAfter(needed)).toBe(0);
  expect(() => workLeftAfter(needed * 0.9)).toThrow(TooMuchWork);
});
