import { describe, expect, test } from 'vitest';
import { addDays } from '../../../../src/lib/dates';
import { range } from '../../../../src/lib/numbers';
import { LEVELS, TIERS } from '../../../../src/mines/modes/levels';
import { parOf } from '../../../../src/mines/modes/par';
import { dailyBoard, levelBoard } from '../../../../src/mines/modes/seededBoards';
import { rowsOf } from '../../../../src/mines/rules/board';
import { newGame } from '../../../../src/mines/rules/game';
import { GRADES } from '../../../../src/mines/rules/grade';
import { cellCount, cellName } from '../../../../src/mines/rules/field';
import { bbbvPartsOf } from '../../../../src/mines/rules/bbbv';
import { playByDefinition } from '../solver/oracle';
import golden from './goldenBoards.json';

const pictureOf = (board) => ({ start: cellName(board, board.start), rows: rowsOf(board) });

/** The largest share of the safe cells that any one dig shows. */
function largestOpening(board) {
  const safeCount = cellCount(board) - board.mines.length;
  const left = bbbvPartsOf(board).openings.map(
    ([start]) => newGame({ ...board, start }, { lives: 1 }).safeLeft,
  );
  return 1 - Math.min(...left) / safeCount;
}

function expectNeverToFall(values) {
  expect(values).toEqual(values.toSorted((a, b) => a - b));
}

function expectToRise(values) {
  expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
}

describe('levels', () => {
  const boards = LEVELS.map(levelBoard);
  const plays = boards.map((board) => playByDefinition(board, 'chain'));

  test('are the boards that were released', () => {
    expect(boards.map(pictureOf)).toEqual(golden.levels);
  });

  test('run from 8×8 with three lives to 26×15 with one, with under 22% mines', () => {
    expect(LEVELS).toHaveLength(5 * TIERS.length);
    expect(LEVELS[0]).toMatchObject({ width: 8, height: 8, lives: 3 });
    expect(LEVELS[19]).toMatchObject({ width: 26, height: 15, lives: 1 });
    expectNeverToFall(LEVELS.map(({ lives }) => -lives));
    for (const level of LEVELS) expect(level.mineCount / cellCount(level)).toBeLessThan(0.22);
  });

  test('have exactly their grades, as brute force judges them', () => {
    const counts = { single: 5, subset: 5, overlap: 8, chain: 2 };
    const grades = Object.entries(counts).flatMap(([grade, count]) => Array(count).fill(grade));
    expect(LEVELS.map(({ grade }) => grade)).toEqual(grades);
    expect(plays.map(({ grade }) => grade)).toEqual(grades);
  });

  test('take steadily more work', () => {
    const work = boards.map((board) => bbbvPartsOf(board).bbbv);
    expectToRise(work);
    for (const index of range(19)) expect(work[index + 1] / work[index]).toBeLessThan(1.4);
  });

  test('make the easier rules run dry more and more often', () => {
    const timesNeeding = (grade) =>
      plays.map(
        ({ rounds }) =>
          rounds.filter(({ rule }) => GRADES.indexOf(rule) >= GRADES.indexOf(grade)).length,
      );
    expectToRise(timesNeeding('subset').slice(4));
    expectNeverToFall(timesNeeding('overlap'));
    expectToRise(timesNeeding('chain').slice(17));
  });

  test('have no opening that gives much away', () => {
    for (const board of boards) expect(largestOpening(board)).toBeLessThanOrEqual(0.4);
  });

  test('have a par that 0.5 3BV/s beats and 0.35 does not', () => {
    boards.forEach((board, index) => {
      const speed = bbbvPartsOf(board).bbbv / (parOf(LEVELS[index]) / 1000);
      expect(speed).toBeLessThan(0.5);
      expect(speed).toBeGreaterThan(0.35);
    });
  });
});

describe('Dailies', () => {
  test.each(Object.keys(golden.dailies))('%s is the board that was released', (date) => {
    expect(pictureOf(dailyBoard(date))).toEqual(golden.dailies[date]);
  });

  test('are 16×16 with 40 mines, subset or overlap, and different every day', () => {
    const boards = range(30).map((days) => dailyBoard(addDays('2026-12-15', days)));
    for (const board of boards) {
      expect([board.width, board.height, board.mines.length]).toEqual([16, 16, 40]);
      expect(['subset', 'overlap']).toContain(playByDefinition(board, 'overlap').grade);
      expect(largestOpening(board)).toBeLessThanOrEqual(0.4);
    }
    expect(new Set(boards.map(({ mines }) => mines.join())).size).toBe(boards.length);
  });
});
