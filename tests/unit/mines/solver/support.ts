import fc from 'fast-check';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { MINE, numbersOf } from '../../../../src/mines/rules/board';
import { FLAG, HIDDEN } from '../../../../src/mines/rules/position';

export function positionFrom(rows, mineCount) {
  const valueOf = (symbol) => (symbol === 'F' ? FLAG : /\d/.test(symbol) ? +symbol : HIDDEN);
  const cells = Int8Array.from(rows.join(''), valueOf);
  return { width: rows[0].length, height: rows.length, mineCount, cells };
}

export function randomBoard(width, height, density, random) {
  const mines = range(width * height).filter(() => random() < density);
  return { width, height, mines, start: null };
}

/** A board with a share of its safe cells open, at random, and some of its mines flagged. */
export function scatteredPosition(board, openShare, flagShare, random) {
  const cells = Int8Array.from(numbersOf(board), (number) => {
    if (number === MINE) return random() < flagShare ? FLAG : HIDDEN;
    return random() < openShare ? number : HIDDEN;
  });
  return { width: board.width, height: board.height, mineCount: board.mines.length, cells };
}

export const randoms = fc.noBias(fc.integer()).map(mulberry32);

/** Legal positions that are small enough to count by brute force. */
export const smallPositions = fc
  .noBias(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 4 }), fc.integer()))
  .map(([width, height, seed]) => {
    const random = mulberry32(seed);
    const board = randomBoard(width, height, 0.1 + 0.4 * random(), random);
    return scatteredPosition(board, 0.3 + 0.4 * random(), 0.15, random);
  });
