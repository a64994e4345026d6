// A slow solver, written straight from the definitions. It shares no code with the real one.
import { numbersOf } from '../../../../src/mines/rules/board';
import { GRADES } from '../../../../src/mines/rules/grade';
import { neighbours } from '../../../../src/mines/rules/field';
import { FLAG, HIDDEN } from '../../../../src/mines/rules/position';

const cellsWhere = ({ cells }, test) => [...cells.keys()].filter((cell) => test(cells[cell]));
const around = (position, clue, value) =>
  neighbours(position, clue).filter((cell) => position.cells[cell] === value);

export const cluesOf = (position) => cellsWhere(position, (value) => value >= 0);

/** Lists every way to mine the hidden cells that fits `clues`, and the mine count if asked. */
export function countLayouts(position, clues, withCount) {
  const sums = clues.map((clue) => ({
    cells: around(position, clue, HIDDEN),
    need: position.cells[clue] - around(position, clue, FLAG).length,
  }));
  if (withCount) {
    const flags = cellsWhere(position, (value) => value === FLAG);
    const cells = cellsWhere(position, (value) => value === HIDDEN);
    sums.push({ cells, need: position.mineCount - flags.length });
  }
  const hidden = [...new Set(sums.flatMap(({ cells }) => cells))];
  const touching = hidden.map((cell) => sums.filter(({ cells }) => cells.includes(cell)));
  for (const sum of sums) sum.room = sum.cells.length;
  const fits = ({ need, room }) => need >= 0 && need <= room;
  const mined = new Map(hidden.map((cell) => [cell, 0]));

  function count(index) {
    if (index === hidden.length) return 1;
    let total = 0;
    for (const mine of [0, 1]) {
      for (const sum of touching[index]) [sum.need, sum.room] = [sum.need - mine, sum.room - 1];
      const ways = touching[index].every(fits) ? count(index + 1) : 0;
      for (const sum of touching[index]) [sum.need, sum.room] = [sum.need + mine, sum.room + 1];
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
  const hiddenBy = new Map(cluesOf(position).map((clue) => [clue, around(position, clue, HIDDEN)]));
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
  const numbers = numbersOf(board);
  const cells = new Int8Array(numbers.length).fill(HIDDEN);
  const position = { ...board, mineCount: board.mines.length, cells };
  const rules = GRADES.slice(0, GRADES.indexOf(ceiling) + 1);
  const rounds = [];

  function playRound(rule) {
    const steps = clueSets(position, rule).map((clues) =>
      countLayouts(position, clues, rule === 'count'),
    );
    if (steps.every(({ safe, mines }) => safe.length + mines.length === 0)) return false;
    rounds.push({ rule, position: { ...position, cells: cells.slice() } });
    for (const { safe, mines } of steps) {
      for (const cell of safe) cells[cell] = numbers[cell];
      for (const cell of mines) cells[cell] = FLAG;
    }
    return true;
  }

  cells[board.start] = numbers[board.start];
  while (cluesOf(position).length < cells.length - board.mines.length) {
    if (!rules.some(playRound)) return { grade: null, rounds };
  }
  const grade = GRADES.findLast((rule) => rounds.some((round) => round.rule === rule));
  return { grade: grade ?? 'single', rounds };
}
