import { counted } from '../../../lib/format';
import { Refusal } from '../../../lib/refusal';
import { UNKNOWN, type Knowledge, type Spot } from '../knowledge';
import type { Budget } from './budget';
import { diagramOf, type Diagram, type Edge } from './diagram';
import { regionsOf, type Box } from './frontier';
import { logAdd, logChoose, shareOf } from './logs';
import { orderedBoxes } from './order';
import { Tally } from './tally';

/** Unknown cells that have the same chance of a mine. It is 0 or 1 only where that is certain. */
export interface Group {
  readonly spots: readonly Spot[];
  readonly chance: number;
}

/** The arrangements that one region allows. */
export interface Arrangements {
  readonly boxes: readonly Box[];
  readonly diagram: Diagram;
}

/** The single-number rule must have run dry first. */
export function arrangementsOf(knowledge: Knowledge, budget: Budget): Arrangements[] {
  return regionsOf(knowledge).map((region) => {
    const boxes = orderedBoxes(region, budget);
    const diagram = diagramOf(boxes, budget);
    const deadEnd = boxes.at(diagram.length);
    if (deadEnd) throw knowledge.contradictionAt(deadEnd.clues[0].spot);
    return { boxes, diagram };
  });
}

/** A group for each box. Before `weighByCount`, only the chances 0 and 1 mean anything. */
export function groupsOf(regions: readonly Arrangements[]): Group[] {
  const groups: Group[] = [];
  for (const { boxes, diagram } of regions) {
    boxes.forEach(({ spots }, layer) => groups.push(groupOf(spots, diagram[layer])));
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
  const tallies = regions.map(({ diagram }) => new Tally(diagram, budget));
  // The board is a diagram too, in which each layer chooses how many mines one region has.
  const choices = tallies.map(totalsAsEdges);
  const board = new Tally(choices, budget);

  const outside = spotsOutside(knowledge, regions);
  const mostOutside = mineCount - knowledge.minesFound - board.fewestMines;
  const logLayouts = board.logTotals.map(
    (logWays, extra) => logWays + logChoose(outside.length, mostOutside - extra),
  );
  const logAll = logLayouts.reduce(logAdd);
  if (logAll === -Infinity) {
    throw new Refusal(`The numbers and flags do not fit a count of ${counted(mineCount, 'mine')}.`);
  }
  const chances = Array.from(logLayouts, (logWays) => shareOf(1, logWays, logAll));

  board.weigh(chances);
  tallies.forEach((tally, index) => tally.weigh(choices[index].map(({ chance }) => chance)));
  const groups = groupsOf(regions);
  const totalsOutside = chances.map((chance, extra) => ({ chance, mines: mostOutside - extra }));
  if (outside.length > 0) groups.push(groupOf(outside, totalsOutside));
  return groups;
}

function totalsAsEdges({ fewestMines, logTotals }: Tally, from: number): Edge[] {
  const edges: Edge[] = [];
  logTotals.forEach((logWays, extra) => {
    edges.push({ from, to: from + 1, mines: fewestMines + extra, logWays, chance: 1 });
  });
  return edges;
}

/** The unknown cells that touch no clue. */
function spotsOutside({ states }: Knowledge, regions: readonly Arrangements[]): Spot[] {
  const isInside = new Uint8Array(states.length);
  for (const { boxes } of regions) {
    for (const { spots } of boxes) for (const spot of spots) isInside[spot] = 1;
  }
  const outside: Spot[] = [];
  for (let spot = 0; spot < states.length; spot++) {
    if (states[spot] === UNKNOWN && !isInside[spot]) outside.push(spot);
  }
  return outside;
}

function groupOf(spots: readonly Spot[], totals: readonly Pick<Edge, 'mines' | 'chance'>[]): Group {
  let mined = 0;
  let safe = 0;
  for (const { mines, chance } of totals) {
    mined += chance * mines;
    safe += chance * (spots.length - mines);
  }
  return { spots, chance: safe === 0 ? 1 : Math.min(mined / (mined + safe), 1 - Number.EPSILON) };
}
