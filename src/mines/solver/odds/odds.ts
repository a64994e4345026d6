import type { Cell } from '../../rules/field';
import { FLAG, HIDDEN, type Position } from '../../rules/position';
import { Knowledge, MINED, SAFE } from '../knowledge';
import { LocalRules, OVERLAP, STUCK } from '../localRules';
import { Budget } from './budget';
import { arrangementsOf, groupsOf, weighByCount } from './weigh';

/** The hidden cells that are proved safe, and those proved to be mines, in reading order. */
export interface Settled {
  readonly safe: Cell[];
  readonly mines: Cell[];
}

export interface Odds extends Settled {
  /** Each cell's chance of a mine: 0 if open, 1 if flagged, and 0 or 1 only where it is certain. */
  readonly probabilities: Float64Array;
}

/**
 * Exact odds, with every layout that fits the position equally likely. Throws a `Refusal` if the
 * position contradicts itself, and `TooMuchWork` if it passes the limit of work.
 */
export function oddsOf(position: Position): Odds {
  const probabilities = chancesOf(position, null, true);
  return { probabilities, ...settledIn(position, probabilities) };
}

/**
 * All that follows from the numbers at `clues` and the flags, with or without the mine count.
 * Other open cells are known to be safe, but their numbers are not read. Throws as `oddsOf` does.
 */
export function settledBy(position: Position, clues: readonly Cell[], withCount: boolean): Settled {
  return settledIn(position, chancesOf(position, clues, withCount));
}

function chancesOf(
  position: Position,
  clues: readonly Cell[] | null,
  withCount: boolean,
): Float64Array {
  const knowledge = knowledgeOf(position, clues);
  // The cheap rules settle most of what can be settled, and split the rest into small regions.
  const rules = new LocalRules(knowledge);
  while (rules.step(OVERLAP) !== STUCK);

  const budget = new Budget();
  const regions = arrangementsOf(knowledge, budget);
  const groups = withCount
    ? weighByCount(knowledge, regions, position.mineCount, budget)
    : groupsOf(regions);

  const chances = new Float64Array(position.cells.length).fill(NaN);
  for (let index = 0; index < knowledge.settledCount; index++) {
    const spot = knowledge.settled[index];
    chances[knowledge.cellOf(spot)] = knowledge.states[spot] === MINED ? 1 : 0;
  }
  for (const { spots, chance } of groups) {
    for (const spot of spots) chances[knowledge.cellOf(spot)] = chance;
  }
  return chances;
}

/** What a position shows, reading only the numbers at `clues` if those are given. */
function knowledgeOf(position: Position, clues: readonly Cell[] | null): Knowledge {
  const { cells } = position;
  const knowledge = new Knowledge(position);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === HIDDEN) continue;
    knowledge.settle(knowledge.spotOf(cell), cells[cell] === FLAG ? MINED : SAFE);
  }
  for (const cell of clues ? new Set(clues) : cells.keys()) {
    if (cells[cell] >= 0) knowledge.reveal(knowledge.spotOf(cell), cells[cell]);
  }
  return knowledge;
}

function settledIn({ cells }: Position, chances: Float64Array): Settled {
  const safe: Cell[] = [];
  const mines: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== HIDDEN) continue;
    if (chances[cell] === 0) safe.push(cell);
    if (chances[cell] === 1) mines.push(cell);
  }
  return { safe, mines };
}
