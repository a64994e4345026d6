import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { GRADES } from '../../../../src/mines/rules/grade';
import { bbbvPartsOf } from '../../../../src/mines/rules/bbbv';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { randomLayout } from '../../../../src/mines/solver/layout';
import { readReference } from '../../../support/reference';
import { referenceTest } from '../../referenceTest';
import { playByDefinition } from './oracle';
import { FIELD_KINDS, randoms, variedBoard } from './support';

test('a grade is what brute force finds from the definition, for every grade and for none', () => {
  const seen = new Set();
  const property = fc.property(randoms, (random) => {
    const board = randomLayout({ width: 5, height: 5, mineCount: 4 + (random() < 0.5) }, random);
    const { grade } = playByDefinition(board);
    expect(gradeOf(board)).toBe(grade);
    seen.add(grade);
  });
  fc.assert(property, { numRuns: 1500 });
  expect(seen).toEqual(new Set([...GRADES, null]));
});

/** On plain hexagons, about one random board in 100,000 needs `overlap`, and as few need `chain`. */
const RARE_HEXAGONS = [
  { width: 5, height: 5, mines: [11, 12, 16, 17], start: 3 },
  { width: 5, height: 6, mines: [3, 9, 12, 16, 18, 19, 22, 24], start: 0 },
  { width: 5, height: 7, mines: [7, 11, 12, 13, 16, 17, 20, 27, 30, 31], start: 1 },
  { width: 4, height: 5, mines: [2, 3, 8, 12, 15, 19], start: 10 },
].map((board) => ({ ...board, grid: 'hex' }));

test.each(FIELD_KINDS)('so it is with $name', ({ name, features }) => {
  const random = mulberry32(1);
  const draw = () => variedBoard(features, 5, 4, 0.25, random);
  const boards = range(150).map(draw);
  // The harder grades are rare, so more boards are drawn, and brute force judges some of each.
  const more = name === 'hexagons' ? RARE_HEXAGONS : range(4000).map(draw);
  const grades = more.map((board) => gradeOf(board));
  for (const grade of GRADES)
    boards.push(...more.filter((_, at) => grades[at] === grade).slice(0, 15));

  const truths = boards.map((board) => playByDefinition(board).grade);
  expect(boards.map((board) => gradeOf(board))).toEqual(truths);
  expect(new Set(truths)).toEqual(new Set([...GRADES, null]));
});

describe('with no clue but totals of more than 32 cells', () => {
  const cellsIn = (blocks) =>
    range(200).filter((cell) => blocks.includes('abcde'[Math.floor(cell / 40)]));

  // Each letter is a block of 40 cells: first the mined blocks, then the blocks of each total.
  test.each([
    ['single', 'a', 'bcde'],
    ['subset', 'a', 'ab abc ac de'],
    ['overlap', 'ab', 'abc bcd acd e'],
    ['chain', 'ab', 'ac bd abcde ae be'],
    ['count', 'a', 'ab ac e'],
    [null, 'a', 'ab cde'],
  ])('the grade can be %s', (grade, mined, sets) => {
    const mines = cellsIn(mined);
    const blanks = range(200).filter((cell) => !mines.includes(cell));
    const totals = sets.split(' ').map(cellsIn);
    expect(gradeOf({ width: 20, height: 10, mines, start: 199, blanks, totals })).toBe(grade);
  });
});

test('a ceiling turns away just the boards that need more', () => {
  const property = fc.property(randoms, fc.constantFrom(...GRADES), (random, ceiling) => {
    const board = randomLayout({ width: 9, height: 9, mineCount: 14 }, random);
    const grade = gradeOf(board);
    const isWithin = GRADES.indexOf(grade) <= GRADES.indexOf(ceiling);
    expect(gradeOf(board, ceiling)).toBe(isWithin ? grade : null);
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([
  ['one safe cell', ['.'], [0, 0], 'single'],
  ['a mine walled in by mines', ['...**', '...**'], [0, 0], 'single'],
  ['a safe cell walled in by mines', ['..*.'], [0, 0], 'count'],
  ['an even chance', ['...*', '....'], [0, 0], null],
  ['no start', ['..*'], null, null],
  ['a start in a hole', ['#..'], [0, 0], null],
  ['a safe cell cut off by a hole', ['.#.'], [0, 0], 'count'],
  ['a start on a mine', ['..*'], [2, 0], null],
])('the grade of a board with %s', (_, rows, start, grade) => {
  expect(gradeOf(boardFromRows(rows, start))).toBe(grade);
});

referenceTest('every Tatham board that is guaranteed to need no guess has a grade', () => {
  for (const { rows, start, guaranteed } of readReference('tatham.json')) {
    if (guaranteed) expect(GRADES).toContain(gradeOf(boardFromRows(rows, start)));
  }
});

referenceTest('3BV and openings match those of boards.json', () => {
  for (const { rows, bbbv, openings } of readReference('boards.json')) {
    const parts = bbbvPartsOf(boardFromRows(rows));
    expect([parts.bbbv, parts.openings.length]).toEqual([bbbv, openings]);
  }
});
