import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { numbersOf } from '../../../../src/mines/rules/board';
import { GRADES } from '../../../../src/mines/rules/grade';
import { bbbvPartsOf } from '../../../../src/mines/rules/bbbv';
import { BoardGenerator } from '../../../../src/mines/solver/generator/generator';
import { obstacleTo } from '../../../../src/mines/solver/generator/refusals';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { playByDefinition } from './oracle';
import { refusalFrom } from './refusalFrom';

const shapeOf = (width, height, mineCount) => ({ width, height, mineCount });

function boardsOf(shape, count, { seed = 1, grade = undefined } = {}) {
  const generator = new BoardGenerator(shape, mulberry32(seed), grade);
  return range(count).map(() => generator.next());
}

const refusalOf = (shape, grade = undefined, seed = 1) =>
  refusalFrom(() => boardsOf(shape, 1, { grade, seed }));

function expectSound(shape, { board, grade }) {
  expect(shapeOf(board.width, board.height, new Set(board.mines).size)).toEqual(shape);
  expect(board.mines).toEqual(board.mines.toSorted((a, b) => a - b));
  expect(numbersOf(board)[board.start]).toBe(0);
  expect(bbbvPartsOf(board).bbbv).toBeGreaterThan(1);
  expect(gradeOf(board)).toBe(grade);
}

test('any size and any density up to 30% gives a board that needs no guess', () => {
  const side = fc.integer({ min: 5, max: 40 });
  const percent = fc.integer({ min: 1, max: 30 });
  const property = fc.property(side, side, percent, fc.nat(), (width, height, share, seed) => {
    const shape = shapeOf(width, height, Math.max(Math.floor((width * height * share) / 100), 1));
    expectSound(shape, boardsOf(shape, 1, { seed })[0]);
  });
  fc.assert(property, { numRuns: 200 });
});

test.each([
  [5, 5, 1],
  [5, 5, 16],
  [5, 100, 150],
  [30, 16, 170],
  [100, 100, 1],
  [100, 100, 3000],
])('the extreme %i×%i with %i mines can be made', (width, height, mineCount) => {
  const shape = shapeOf(width, height, mineCount);
  for (const made of boardsOf(shape, 3)) expectSound(shape, made);
});

test.each(GRADES)('asking for %s gives exactly that, as brute force judges it', (grade) => {
  for (const { board } of boardsOf(shapeOf(6, 5, 7), 15, { grade })) {
    expect(playByDefinition(board).grade).toBe(grade);
  }
  for (const shape of [shapeOf(9, 9, 10), shapeOf(30, 16, 20), shapeOf(30, 16, 170)]) {
    expectSound(shape, { ...boardsOf(shape, 1, { grade })[0], grade });
  }
});

test.each([
  ['hexagons', { grid: 'hex' }, ['single', 'subset', 'count']],
  ['holes', { holes: [0, 8, 15, 29] }, GRADES],
  ['hexagons and an island', { grid: 'hex', holes: [1, 6, 20] }, ['count']],
])('boards can be made with %s, of the grade that brute force finds', (_, field, grades) => {
  for (const grade of grades) {
    for (const { board } of boardsOf({ ...shapeOf(6, 5, 6), ...field }, 4, { grade })) {
      expect(board).toMatchObject(field);
      expect(new Set([...board.mines, ...(field.holes ?? [])]).size).toBe(
        6 + (field.holes?.length ?? 0),
      );
      expect(numbersOf(board)[board.start]).toBe(0);
      expect(playByDefinition(board).grade).toBe(grade);
    }
  }
});

test('the same seed gives the same boards, and another seed gives others', () => {
  const shape = shapeOf(30, 16, 130);
  expect(boardsOf(shape, 5, { seed: 7 })).toEqual(boardsOf(shape, 5, { seed: 7 }));
  expect(boardsOf(shape, 1, { seed: 7 })).not.toEqual(boardsOf(shape, 1, { seed: 8 }));
});

test('repair makes Expert boards no easier, and favours no region', () => {
  const boards = boardsOf(shapeOf(30, 16, 99), 1000).map(({ board }) => board);
  const bbbv = boards.reduce((total, board) => total + bbbvPartsOf(board).bbbv, 0);
  expect(bbbv / boards.length).toBeGreaterThanOrEqual(165);

  const blocks = new Array(6 * 4).fill(0);
  for (const mine of boards.flatMap(({ mines }) => mines)) {
    blocks[Math.floor((mine % 30) / 5) + 6 * Math.floor(mine / 30 / 4)]++;
  }
  const fairShare = (99 * boards.length) / blocks.length;
  for (const count of blocks) expect(Math.abs(count / fairShare - 1)).toBeLessThan(0.06);
});

test('a refusal blames the grade just when a board of another grade can be made', () => {
  expect(refusalOf(shapeOf(100, 100, 2), 'chain')).toEqual({
    code: 'gradeNotFound',
    values: { width: 100, height: 100, mineCount: 2, advisedMines: 2000 },
    text: 'That grade could not be met: no 100×100 board with 2 mines was found that has it; try 2000 mines, or any grade.',
  });
  // Too dense for this grade alone: the search meets no board, and a second one does.
  expect(refusalOf(shapeOf(100, 100, 6000), 'single', 2).code).toBe('gradeNotFound');
  expect(boardsOf(shapeOf(100, 100, 5500), 1)).toHaveLength(1);
  for (const grade of [undefined, 'subset']) {
    expect(refusalOf(shapeOf(100, 100, 9000), grade)).toMatchObject({
      code: 'noBoardFound',
      text: 'No 100×100 board with 9000 mines was found that needs no guess; try 3000 mines or fewer.',
    });
  }
});

test('what is refused without a search has no board: one mine is never more than single', () => {
  const grades = new Set();
  for (const mine of range(42)) {
    for (const start of range(42)) {
      const board = { width: 7, height: 6, mines: [mine], start };
      if (numbersOf(board)[start] === 0) grades.add(gradeOf(board));
    }
  }
  expect(grades).toEqual(new Set(['single']));
  for (const grade of GRADES) {
    expect(Boolean(obstacleTo(shapeOf(7, 6, 1), grade))).toBe(grade !== 'single');
    expect(obstacleTo(shapeOf(7, 6, 2), grade)).toBeUndefined();
  }
});

test('a request that cannot be met says what would work, and that does work', () => {
  expect(refusalOf(shapeOf(9, 9, 80))).toEqual({
    code: 'noRoomForMines',
    values: { width: 9, height: 9, room: 72, advisedMines: 24 },
    text: 'With no guessing, a 9×9 board has room for 72 mines at most; try 24 mines or fewer.',
  });
  expect(boardsOf(shapeOf(9, 9, 24), 1)).toHaveLength(1);
  expect(refusalOf(shapeOf(5, 5, 1), 'chain')).toEqual({
    code: 'gradeNeedsMoreMines',
    values: { advisedMines: 5 },
    text: 'That grade could not be met: a board with 1 mine always has the easiest; try 5 mines, or any grade.',
  });
  expect(boardsOf(shapeOf(5, 5, 5), 1, { grade: 'chain' })).toHaveLength(1);
});
