import fc from 'fast-check';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { FLAG, HIDDEN } from '../../../../src/mines/rules/position';
import { coveredPosition, shownAt } from './oracle';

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
  const position = coveredPosition(board);
  const mines = new Set(board.mines);
  const cells = position.cells.map((value, cell) => {
    if (value !== HIDDEN) return value;
    if (mines.has(cell)) return random() < flagShare ? FLAG : HIDDEN;
    return random() < openShare ? shownAt(board, cell) : HIDDEN;
  });
  return { ...position, cells };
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

const FEATURES = ['hexagons', 'holes', 'blanks', 'totals'];

/** Each thing that a plain board lacks, alone, and then mixtures. For `test.each`. */
export const FIELD_KINDS = [
  ...FEATURES.map((feature) => [feature]),
  ['hexagons', 'totals'],
  FEATURES,
].map((features) => ({
  name: features.join(', '),
  features,
}));

/** A board with some of `FEATURES`. It has a safe start, which is an opening where it has one. */
export function variedBoard(features, width, height, density, random) {
  const has = (feature) => features.includes(feature);
  const some = (cells, share) => cells.filter(() => random() < share);
  const pick = (choices) => choices[randomBelow(random, choices.length)];
  const places = range(width * height);
  const spared = pick(places);
  const others = places.filter((cell) => cell !== spared);
  const holes = has('holes') ? some(others, 0.15) : [];
  const cells = places.filter((cell) => !holes.includes(cell));
  const mines = some(cells, density).filter((cell) => cell !== spared);
  const safe = cells.filter((cell) => !mines.includes(cell));
  const total = () => {
    const [x, y] = [randomBelow(random, width), randomBelow(random, height)];
    const row = cells.filter((cell) => Math.floor(cell / width) === y);
    const column = cells.filter((cell) => cell % width === x);
    return pick([row, column, some(cells, 0.1 + 0.4 * random())]);
  };
  const board = {
    width,
    height,
    ...(has('hexagons') && { grid: 'hex' }),
    ...(has('holes') && { holes }),
    mines,
    ...(has('blanks') && { blanks: some(safe, 0.2) }),
    ...(has('totals') && { totals: range(1 + randomBelow(random, 4)).map(total) }),
  };
  const zeros = safe.filter((cell) => shownAt(board, cell) === 0);
  return { ...board, start: pick(zeros.length > 0 ? zeros : safe) };
}

/** Boards of at most 20 cells, which brute force can play. Without `features`, any mixture. */
export const variedBoards = (features = undefined) =>
  randoms.map((random) => {
    const [width, height] = [2 + randomBelow(random, 4), 2 + randomBelow(random, 3)];
    const chosen = features ?? FEATURES.filter(() => random() < 0.5);
    return variedBoard(chosen, width, height, 0.1 + 0.3 * random(), random);
  });

/** Legal positions on such boards. */
export const variedPositions = (features = undefined) =>
  fc
    .tuple(variedBoards(features), randoms)
    .map(([board, random]) => scatteredPosition(board, 0.2 + 0.5 * random(), 0.15, random));
