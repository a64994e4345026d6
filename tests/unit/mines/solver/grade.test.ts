import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { GRADES } from '../../../../src/mines/rules/grade';
import { bbbvPartsOf } from '../../../../src/mines/rules/bbbv';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { randomLayout } from '../../../../src/mines/solver/layout';
import { readReference } from '../../../support/reference';
import { referenceTest } from '../../referenceTest';
import { playByDefinition } from './oracle';
import { randoms } from './support';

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
    const work = bbbvPartsOf(boardFromRows(rows));
    expect([work.bbbv, work.openings.length]).toEqual([bbbv, openings]);
  }
});
