// A slow solver, written straight from the definitions. It shares no code with the real one, and
// works out for itself who touches whom.
import { GRADES } from '../../../../src/mines/rules/grade';
import { BLANK, FLAG, HIDDEN, HOLE } from '../../../../src/mines/rules/position';

const placesOf = ({ width, height }) => [...Array(width * height).keys()];

/** Squares touch at a side or a corner. Hexagons touch if their middles are one width apart. */
export function touching(field, cell) {
  const { width, height, grid, holes = [] } = field;
  const middleOf = (place) => {
    const [x, y] = [place % width, Math.floor(place / width)];
    return grid === 'hex' ? [x + (y % 2) / 2, y * Math.sin(Math.PI / 3)] : [x, y];
  };
  const [x, y] = middleOf(cell);
  const nearby = Array.from({ length: 4 * width + 1 }, (_, step) => cell - 2 * width + step);
  return nearby.filter((other) => {
    if (other === cell || other < 0 || other >= width * height) return false;
    if (holes.includes(cell) || holes.includes(other)) return false;
    const [otherX, otherY] = middleOf(other);
    return Math.hypot(otherX - x, otherY - y) < 1.5;
  });
}

const touchingByField = new Map();

function neighboursOf(field, cell) {
  const key = [field.width, field.height, field.grid, field.holes].join(' ');
  if (!touchingByField.has(key)) touchingByField.set(key, []);
  return (touchingByField.get(key)[cell] ??= touching(field, cell));
}

/** What a safe cell shows when it is open. */
export function shownAt(board, cell) {
  if (board.blanks?.includes(cell)) return BLANK;
  return neighboursOf(board, cell).filter((next) => board.mines.includes(next)).length;
}

/** What is in sight of a board before any cell is open. */
export function coveredPosition({ width, height, grid, holes, mines, totals }) {
  const field = { width, height, ...(grid && { grid }), ...(holes && { holes }) };
  const cells = Int8Array.from(placesOf(field), (at) =>
    field.holes?.includes(at) ? HOLE : HIDDEN,
  );
  const counted = (set) => ({ cells: set, mines: set.filter((at) => mines.includes(at)).length });
  return {
    ...field,
    mineCount: mines.length,
    cells,
    ...(totals && { totals: totals.map(counted) }),
  };
}

/** The ids of the numbers and the totals. */
export const cluesOf = (position) => [
  ...placesOf(position).filter((cell) => position.cells[cell] >= 0),
  ...(position.totals ?? []).map((_, index) => position.cells.length + index),
];

/** A clue's hidden cells, and the mines that they hold. The id -1 is the count of mines. */
function sumOf(position, id) {
  const { cells, totals, mineCount } = position;
  let clue = { cells: placesOf(position), mines: mineCount };
  if (id >= cells.length) clue = totals[id - cells.length];
  else if (id >= 0) clue = { cells: neighboursOf(position, id), mines: cells[id] };
  return {
    cells: clue.cells.filter((cell) => cells[cell] === HIDDEN),
    need: clue.mines - clue.cells.filter((cell) => cells[cell] === FLAG).length,
  };
}

/** Lists every way to mine the hidden cells that fits `clues`, and the mine count if asked. */
export function countLayouts(position, clues, withCount) {
  const sums = (withCount ? [...clues, -1] : clues).map((id) => sumOf(position, id));
  const hidden = [...new Set(sums.flatMap(({ cells }) => cells))];
  const sumsAt = hidden.map((cell) => sums.filter(({ cells }) => cells.includes(cell)));
  for (const sum of sums) sum.room = sum.cells.length;
  const fits = ({ need, room }) => need >= 0 && need <= room;
  const mined = new Map(hidden.map((cell) => [cell, 0]));

  function count(index) {
    if (index === hidden.length) return 1;
    let total = 0;
    for (const mine of [0, 1]) {
      for (const sum of sumsAt[index]) [sum.need, sum.room] = [sum.need - mine, sum.room - 1];
      const ways = sumsAt[index].every(fits) ? count(index + 1) : 0;
      for (const sum of sumsAt[index]) [sum.need, sum.room] = [sum.need + mine, sum.room + 1];
      mined.set(hidden[index], mined.get(hidden[index]) + mine * ways);
      total += ways;
    }
    return total;
  }

  const total = sums.every(fits) ? count(0) : 0;
  const having = (ways) => hidden.filter((cell) => mined.get(cell) === ways).sort((a, b) => a - b);
  return { total, mined, safe: having(0), mines: having(total) };
}

/** Every set of clues that one step of a rule may read. */
function clueSets(position, rule) {
  const hiddenBy = new Map(cluesOf(position).map((clue) => [clue, sumOf(position, clue).cells]));
  const clues = cluesOf(position).filter((clue) => hiddenBy.get(clue).length > 0);
  if (rule === 'single') return clues.map((clue) => [clue]);
  if (rule === 'count') return [clues];
  const shares = (a, b, quantifier) =>
    a !== b && hiddenBy.get(a)[quantifier]((cell) => hiddenBy.get(b).includes(cell));
  if (rule === 'chain') return linkedSets(clues, (a, b) => shares(a, b, 'some'));
  const quantifier = rule === 'subset' ? 'every' : 'some';
  return clues.flatMap((a) => clues.filter((b) => shares(a, b, quantifier)).map((b) => [a, b]));
}

function linkedSets(items, areLinked) {
  const left = new Set(items);
  const sets = [];
  for (const first of left) {
    const set = new Set([first]);
    for (const item of set) {
      left.delete(item);
      for (const other of left) if (areLinked(item, other)) set.add(other);
    }
    sets.push([...set]);
  }
  return sets;
}

/**
 * Plays a board in rounds. Each takes, at once, every step of the easiest rule that has one, so the
 * list of rounds is a fact about the board. `grade` is null if the rules up to `ceiling` get stuck.
 */
export function playByDefinition(board, ceiling = 'count') {
  const position = coveredPosition(board);
  const { cells } = position;
  const rules = GRADES.slice(0, GRADES.indexOf(ceiling) + 1);
  const rounds = [];

  function playRound(rule) {
    const steps = clueSets(position, rule).map((clues) =>
      countLayouts(position, clues, rule === 'count'),
    );
    if (steps.every(({ safe, mines }) => safe.length + mines.length === 0)) return false;
    rounds.push({ rule, position: { ...position, cells: cells.slice() } });
    for (const { safe, mines } of steps) {
      for (const cell of safe) cells[cell] = shownAt(board, cell);
      for (const cell of mines) cells[cell] = FLAG;
    }
    return true;
  }

  const given = [...(board.start === null ? [] : [board.start]), ...(board.open ?? [])];
  for (const cell of given) cells[cell] = shownAt(board, cell);
  while (cells.some((value, cell) => value === HIDDEN && !board.mines.includes(cell))) {
    if (!rules.some(playRound)) return { grade: null, rounds };
  }
  const grade = GRADES.findLast((rule) => rounds.some((round) => round.rule === rule));
  return { grade: grade ?? 'single', rounds };
}
