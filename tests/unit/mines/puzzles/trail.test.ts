import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { hintFor } from '../../../../src/mines/coach/hint';
import { measurePuzzle } from '../../../../src/mines/puzzles/measure';
import { pickPuzzle } from '../../../../src/mines/puzzles/picking/pick';
import { regionOf, REGIONS } from '../../../../src/mines/puzzles/regions';
import { trailPuzzle } from '../../../../src/mines/puzzles/trail';
import CODES from '../../../../src/mines/puzzles/trailCodes.json';
import { rowsOf } from '../../../../src/mines/rules/board';
import { cellsOf, coordinates } from '../../../../src/mines/rules/field';
import { newGame, play } from '../../../../src/mines/rules/game';
import { HIDDEN } from '../../../../src/mines/rules/position';
import attempts from '../../../trail/attempts.json';
import { cluesOf, countLayouts, playByDefinition, touching } from '../solver/oracle';
import {
  expectPuzzleOf,
  expectToFitPhone,
  hiddenSafeCells,
  measuredByDefinition,
  sum,
} from './support';

const NUMBERS = range(180).map((index) => index + 1);
const puzzlesOf = (region) =>
  NUMBERS.filter((number) => regionOf(number) === region).map(trailPuzzle);
const stickingPointsOf = (board) => measurePuzzle(board).stickingPoints;

// Once they are released, a failure here means that the code is wrong, not the test.
test('the 180 puzzles never change', async () => {
  expect(CODES).toHaveLength(180);
  const lines = NUMBERS.map((number) => {
    const board = trailPuzzle(number);
    const { grade, stickingPoints } = measurePuzzle(board);
    const { grid, open, blanks, totals } = board;
    const whole = JSON.stringify([grid, rowsOf(board), open, blanks, totals]);
    const digest = createHash('sha256').update(whole).digest('hex').slice(0, 12);
    return `${number} ${digest} ${grade} ${stickingPoints}/${hiddenSafeCells(board)}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot('goldenTrail.txt');
});

test.each([1, 21, 35, 64, 100, 126, 153])('puzzle %i is made again from the seed', (number) => {
  expect(pickPuzzle(number, attempts[number]).board).toEqual(trailPuzzle(number));
});

/** Whether some `most` of the clues, at most, settle a cell. Only clues that link up to it can help. */
function isSettledByFew(position, cell, most, withCount) {
  const hiddenOf = (clue) =>
    (position.totals?.[clue - position.cells.length]?.cells ?? touching(position, clue)).filter(
      (other) => position.cells[other] === HIDDEN,
    );
  const clues = cluesOf(position)
    .map((id) => ({ id, cells: hiddenOf(id) }))
    .filter(({ cells }) => cells.length > 0);
  let sets = [[]];
  for (let size = Number(withCount); size <= most; size++) {
    const settles = (set) => {
      const { safe, mines } = countLayouts(
        position,
        set.map(({ id }) => id),
        withCount,
      );
      return safe.includes(cell) || mines.includes(cell);
    };
    if (sets.some(settles)) return true;
    const larger = sets.flatMap((set) => {
      const reach = new Set([cell, ...set.flatMap(({ cells }) => cells)]);
      return clues
        .filter(
          (clue) => !set.includes(clue) && (withCount || clue.cells.some((at) => reach.has(at))),
        )
        .map((clue) => clues.filter((each) => each === clue || set.includes(each)));
    });
    sets = [...new Map(larger.map((set) => [set.map(({ id }) => id).join(), set])).values()];
  }
  return false;
}

describe.each(NUMBERS)('puzzle %i', (number) => {
  const board = trailPuzzle(number);
  const region = regionOf(number);

  test('needs no guess, needs its idea and fits a phone', () => {
    expectPuzzleOf(region, board);
    expect(measurePuzzle(board)).toEqual(measuredByDefinition(board));
    expectToFitPhone(board);
  });

  test('has no step that takes many clues', () => {
    const { rounds } = playByDefinition(board);
    for (const { rule, position } of rounds.filter(({ rule }) => /chain|count/.test(rule))) {
      const { safe, mines } = countLayouts(position, cluesOf(position), rule === 'count');
      const most = region === 'summit' ? 7 : 5;
      const isShort = (cell) => isSettledByFew(position, cell, most, rule === 'count');
      expect([...safe, ...mines].filter((cell) => !isShort(cell))).toEqual([]);
    }
  });

  test('is cleared by hints alone', () => {
    let game = newGame(board, { lives: 1, noGuess: true, winByFlags: false, provenOnly: true });
    let near = null;
    while (game.status === 'playing') {
      const { beats, moves, offer } = hintFor({ game, near });
      const { safeLeft } = game;
      expect(beats).not.toHaveLength(0);
      expect(offer.id).not.toBe('offerGuess');
      game = moves.reduce((before, move) => play(before, move), game);
      expect(game.safeLeft).toBeLessThan(safeLeft);
      near = moves.at(-1).cell;
    }
    expect(game.status).toBe('won');
  });
});

describe.each(REGIONS)('%s', (region) => {
  const puzzles = puzzlesOf(region);

  test('begins with tiny puzzles, whose first digs meet its idea', () => {
    for (const board of puzzles.slice(0, 3)) {
      expect(hiddenSafeCells(board)).toBeLessThanOrEqual(12);
      const hiddenIn = ({ position }) =>
        cellsOf(board).filter(
          (cell) => position.cells[cell] === HIDDEN && !board.mines.includes(cell),
        );
      const stages = playByDefinition(board).rounds.map(hiddenIn);
      const afterFirstDigs = stages.find(({ length }) => length < hiddenSafeCells(board));
      if (board.blanks)
        expect(board.blanks.some((cell) => !afterFirstDigs.includes(cell))).toBe(true);
      if (board.totals) {
        const [start] = playByDefinition(board).rounds;
        const bare = { ...start.position, totals: [] };
        expect(countLayouts(bare, cluesOf(bare), false).safe).toEqual([]);
      }
    }
  });

  test('rises, with a breather now and then', () => {
    const points = puzzles.map(stickingPointsOf);
    const fives = range(6).map((index) => sum(points.slice(5 * index, 5 * index + 5)));
    for (const index of range(5)) expect(fives[index + 1]).toBeGreaterThan(fives[index]);
    const breathers = points.filter(
      (count, index) => count < points[index - 1] && count < points[index + 1],
    );
    expect(breathers.length).toBeGreaterThanOrEqual(3);
  });

  test('ends with ten puzzles that are dense with sticking points', () => {
    const last = puzzles.slice(-10);
    expect(Math.min(...last.map(hiddenSafeCells))).toBeGreaterThanOrEqual(15);
    const inTen = last.map((board) => (10 * stickingPointsOf(board)) / hiddenSafeCells(board));
    expect(sum(inTen) / 10).toBeGreaterThanOrEqual(region === 'causeway' ? 3 : 4);
  });

  test('has many shapes', () => {
    const shapes = puzzles.map((board) => rowsOf(board).join().replaceAll('*', '.'));
    expect(new Set(shapes).size).toBeGreaterThanOrEqual(20);
  });
});

/** A text of a board's cells and mines that is the same for all its turns and mirror images. */
function likenessOf(board) {
  const isHex = board.grid === 'hex';
  // On slanted axes, a sixth of a turn takes whole numbers to whole numbers.
  const turned = ([x, y, mine]) => (isHex ? [-y, x + y, mine] : [-y, x, mine]);
  let cells = cellsOf(board).map((cell) => {
    const [x, y] = coordinates(board, cell);
    return [isHex ? x - (y >> 1) : x, y, board.mines.includes(cell)];
  });
  const texts = range(isHex ? 6 : 4).flatMap(() => {
    cells = cells.map(turned);
    return [cells, cells.map(([x, y, mine]) => [y, x, mine])].map((image) => {
      const [left, top] = [0, 1].map((axis) => Math.min(...image.map((cell) => cell[axis])));
      return image
        .map(([x, y, mine]) => [x - left, y - top, mine].join())
        .sort()
        .join(' ');
    });
  });
  return `${board.grid} ${texts.sort()[0]}`;
}

test('no two puzzles are the same but for a turn or a mirror', () => {
  const square = { width: 3, height: 2, mines: [0, 1] };
  expect(likenessOf({ width: 2, height: 3, mines: [3, 5] })).toBe(likenessOf(square));
  const flower = (mines) => ({ width: 3, height: 3, grid: 'hex', holes: [0, 6], mines });
  expect(likenessOf(flower([1, 2]))).toBe(likenessOf(flower([5, 8])));
  expect(likenessOf(flower([1, 2]))).not.toBe(likenessOf(flower([1, 8])));

  expect(new Set(NUMBERS.map(trailPuzzle).map(likenessOf)).size).toBe(180);
});
