import type { Cell } from '../../rules/field';
import { FLAG, HIDDEN, HOLE, type Position } from '../../rules/position';
import { clueGraphOf } from '../clueGraph';
import { MINES_LEFT, totalId, type ClueId } from '../clues';
import { Knowledge, MINED, SAFE, UNKNOWN } from '../knowledge';
import { LocalRules, OVERLAP, STUCK } from '../localRules';
import { Budget, TooMuchWork } from './budget';
import { arrangementsOf, groupsOf, weighByCount } from './weigh';

/** The hidden cells that are proved safe, and those proved to be mines, in reading order. */
export interface Settled {
  readonly safe: Cell[];
  readonly mines: Cell[];
}

export interface Odds extends Settled {
  /** Each cell's chance of a mine: 0 if open or a hole, 1 if flagged, and 0 or 1 only where it is certain. */
  readonly probabilities: Float64Array;
}

/**
 * Exact odds, with every layout that fits the position equally likely. Throws a `Refusal` if the
 * position contradicts itself, and `TooMuchWork` if it is over its budget.
 */
export function oddsOf(position: Position): Odds {
  const probabilities = chancesOf(position, null, true);
  return { probabilities, ...settledIn(position, probabilities) };
}

/** The odds, or nothing if the position is too tangled for exact ones. */
export function oddsWithinLimit(position: Position): Odds | undefined {
  try {
    return oddsOf(position);
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/**
 * All that follows from `clues` and the flags. The mine count is read if `withCount` is set or
 * `MINES_LEFT` is among them. Other open cells are known to be safe, but their numbers are not read.
 * Throws as `oddsOf` does.
 */
export function settledBy(
  position: Position,
  clues: readonly ClueId[],
  withCount = false,
): Settled {
  return settledIn(position, chancesOf(position, clues, withCount || clues.includes(MINES_LEFT)));
}

/** The hidden cells that the rules for one clue and two prove safe. No position is too tangled for it. */
export function safeByLocalRules(position: Position): Cell[] {
  const { states } = localKnowledgeOf(position, null);
  return [...position.cells.keys()].filter(
    (cell) => position.cells[cell] === HIDDEN && states[cell] === SAFE,
  );
}

function localKnowledgeOf(position: Position, clues: readonly ClueId[] | null): Knowledge {
  const knowledge = knowledgeOf(position, clues);
  const rules = new LocalRules(knowledge);
  while (rules.step(OVERLAP) !== STUCK);
  return knowledge;
}

function chancesOf(
  position: Position,
  clues: readonly ClueId[] | null,
  withCount: boolean,
): Float64Array {
  // The cheap rules settle most of what can be settled, and split the rest into small regions.
  const knowledge = localKnowledgeOf(position, clues);
  const budget = new Budget();
  const regions = arrangementsOf(knowledge, budget);
  const groups = withCount
    ? weighByCount(knowledge, regions, position.mineCount, budget)
    : groupsOf(regions);

  const { states } = knowledge;
  const chances = new Float64Array(position.cells.length).fill(NaN);
  for (let cell = 0; cell < chances.length; cell++) {
    if (states[cell] !== UNKNOWN) chances[cell] = states[cell] === MINED ? 1 : 0;
  }
  for (const { cells, chance } of groups) for (const cell of cells) chances[cell] = chance;
  return chances;
}

/** What a position shows, reading only `clues` if those are given. */
function knowledgeOf(position: Position, clues: readonly ClueId[] | null): Knowledge {
  const { cells, totals = [] } = position;
  const knowledge = new Knowledge(
    clueGraphOf(
      position,
      totals.map((total) => total.cells),
    ),
  );
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === HIDDEN || cells[cell] === HOLE) continue;
    knowledge.settle(cell, cells[cell] === FLAG ? MINED : SAFE);
  }
  const chosen = clues && new Set(clues);
  for (const id of chosen ?? cells.keys()) {
    if (id >= 0 && id < cells.length && cells[id] >= 0) knowledge.read(id, cells[id]);
  }
  totals.forEach(({ mines }, index) => {
    const id = totalId(position, index);
    if (chosen && !chosen.has(id)) return;
    // Such a count might not fit in 16 bits, and could then pass for a sound one.
    if (mines < 0 || mines > cells.length) throw knowledge.contradictionAt(id);
    knowledge.read(id, mines);
  });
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
