import type { Cell } from '../../rules/field';
import { UNKNOWN, type Knowledge } from '../knowledge';
import { refusal } from '../refusals';
import type { Budget } from './budget';
import { diagramOf, type Diagram, type Edge } from './diagram';
import { regionsOf, type Box } from './frontier';
import { logAdd, logChoose, shareOf } from './logs';
import { orderedBoxes } from './order';
import { PathCounts } from './pathCounts';

/** Unknown cells that have the same chance of a mine. It is 0 or 1 only where that is certain. */
export interface Group {
  readonly cells: readonly Cell[];
  readonly chance: number;
}

/** The arrangements that one region allows. */
export interface Arrangements {
  readonly boxes: readonly Box[];
  readonly diagram: Diagram;
}

/** The one-clue rule must have run dry first. */
export function arrangementsOf(knowledge: Knowledge, budget: Budget): Arrangements[] {
  return regionsOf(knowledge).map((region) => {
    const boxes = orderedBoxes(region, budget);
    const diagram = diagramOf(boxes, budget);
    const deadEnd = boxes.at(diagram.length);
    if (deadEnd) throw knowledge.contradictionAt(deadEnd.clues[0].id);
    return { boxes, diagram };
  });
}

/** A group for each box. Before `weighByCount`, only the chances 0 and 1 mean anything. */
export function groupsOf(regions: readonly Arrangements[]): Group[] {
  const groups: Group[] = [];
  for (const { boxes, diagram } of regions) {
    boxes.forEach(({ cells }, layer) => groups.push(groupOf(cells, diagram[layer])));
  }
  return groups;
}

/** The true odds of every unknown cell, given how many mines the whole board has. */
export function weighByCount(
  knowledge: Knowledge,
  regions: readonly Arrangements[],
  mineCount: number,
  budget: Budget,
): Group[] {
  const counts = regions.map(({ diagram }) => new PathCounts(diagram, budget));
  // The board is a diagram too, in which each layer chooses how many mines one region has.
  const choices = counts.map(countsAsEdges);
  const board = new PathCounts(choices, budget);

  const outside = cellsOutside(knowledge, regions);
  const mostOutside = mineCount - knowledge.minesFound - board.fewestMines;
  const logWholeLayouts = board.logLayouts.map(
    (logWays, extra) => logWays + logChoose(outside.length, mostOutside - extra),
  );
  const logAll = logWholeLayouts.reduce(logAdd);
  if (logAll === -Infinity) throw refusal('mineCountContradicts', { mineCount });
  const chances = Array.from(logWholeLayouts, (logWays) => shareOf(1, logWays, logAll));

  board.weigh(chances);
  counts.forEach((paths, index) => paths.weigh(choices[index].map(({ chance }) => chance)));
  const groups = groupsOf(regions);
  const minesOutside = chances.map((chance, extra) => ({ chance, mines: mostOutside - extra }));
  if (outside.length > 0) groups.push(groupOf(outside, minesOutside));
  return groups;
}

function countsAsEdges({ fewestMines, logLayouts }: PathCounts, from: number): Edge[] {
  const edges: Edge[] = [];
  logLayouts.forEach((logWays, extra) => {
    edges.push({ from, to: from + 1, mines: fewestMines + extra, logWays, chance: 1 });
  });
  return edges;
}

/** The unknown cells that no clue counts. */
function cellsOutside({ states }: Knowledge, regions: readonly Arrangements[]): Cell[] {
  const isInside = new Uint8Array(states.length);
  for (const { boxes } of regions) {
    for (const { cells } of boxes) for (const cell of cells) isInside[cell] = 1;
  }
  const outside: Cell[] = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] === UNKNOWN && !isInside[cell]) outside.push(cell);
  }
  return outside;
}

function groupOf(
  cells: readonly Cell[],
  choices: readonly Pick<Edge, 'mines' | 'chance'>[],
): Group {
  let mined = 0;
  let safe = 0;
  for (const { mines, chance } of choices) {
    mined += chance * mines;
    safe += chance * (cells.length - mines);
  }
  return { cells, chance: safe === 0 ? 1 : Math.min(mined / (mined + safe), 1 - Number.EPSILON) };
}
