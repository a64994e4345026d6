import { range } from '../../../lib/numbers';
import { mulberry32, pick, type Random } from '../../../lib/random';
import type { Budget } from './budget';
import type { Box, FrontierClue, Region } from './frontier';

interface Sweep {
  readonly boxes: Box[];
  /** An upper bound on the states of the diagram that takes the boxes in this order. */
  readonly cost: number;
}

/** Another sweep takes about as long, for each clue, as this much of a sweep's cost. */
const COST_OF_SWEEPING = 300;
/** The sweeps of one region visit this many clues at most. */
const MOST_VISITS = 40_000;
/** A clue with more boxes than a number can have is wide: it may reach right across the field. */
const MOST_NARROW_BOXES = 8;
const LOGS = range(10).map(Math.log);

/**
 * A region's boxes, in an order that keeps few clues half done at any time. A diagram's size is
 * exponential in that number, so a tangled region is worth many tries.
 */
export function orderedBoxes(region: Region, budget: Budget): Box[] {
  const random = mulberry32(region.length);
  const wide = region.filter(isWide);
  // A clue's last box has no choice to make, so the box with the most choices is best kept for then.
  for (const { boxes } of wide) boxes.sort((one, other) => one.cells.length - other.cells.length);
  const visits = wide.reduce((sum, { boxes }) => sum + boxes.length, region.length);
  let best = sweep(region, region[0], true, random, budget);
  for (
    let tries = 1;
    tries * visits < Math.min(best.cost / COST_OF_SWEEPING, MOST_VISITS);
    tries++
  ) {
    const first = pick(region, random);
    const next = sweep(region, first, tries % 2 === 0, random, budget);
    if (next.cost < best.cost) best = next;
  }
  return best.boxes;
}

function isWide({ boxes }: FrontierClue): boolean {
  return boxes.length > MOST_NARROW_BOXES;
}

/**
 * Finishes one clue after another, each time the one that leaves the fewest possibilities open.
 * That suits rows and columns. But a large plot may leave few at its end and a great many on the
 * way, so with `narrowFirst` a wide clue goes on only while no narrow one is half done.
 */
function sweep(
  region: Region,
  first: FrontierClue,
  narrowFirst: boolean,
  random: Random,
  budget: Budget,
): Sweep {
  const boxes: Box[] = [];
  let begun = [first];
  let logStates = 0;
  let cost = 0;
  while (begun.length > 0) {
    budget.spend(begun.length);
    const skipsWide = narrowFirst && !begun.every(isWide);
    let chosen = begun[0];
    let least = Infinity;
    for (const clue of begun) {
      if (skipsWide && isWide(clue)) continue;
      if (Number.isNaN(clue.growth)) {
        if (isWide(clue)) budget.spend(clue.boxes.length);
        clue.growth = growthOfFinishing(clue);
      }
      const growth = clue.growth + random() / 2;
      if (growth >= least) continue;
      least = growth;
      chosen = clue;
    }
    for (const box of chosen.boxes) {
      if (box.isTaken) continue;
      for (const clue of box.clues) {
        if (clue.ahead === clue.size) begun.push(clue);
        outdateAround(clue);
      }
      logStates += advance(box, box.cells.length);
      cost += Math.exp(logStates);
      box.isTaken = true;
      boxes.push(box);
      if (narrowFirst && isWide(chosen) && !box.clues.every(isWide)) break;
    }
    begun = begun.filter((clue) => clue.ahead > 0);
  }
  for (const clue of region) clue.ahead = clue.size;
  for (const box of boxes) box.isTaken = false;
  return { boxes, cost };
}

/** For a clue that is about to move on: that changes the growth of all that share a box with it. */
function outdateAround(moving: FrontierClue): void {
  moving.growth = NaN;
  // One box changes a wide clue little, and to tell all that it crosses would take quadratic time.
  if (isWide(moving)) return;
  for (const box of moving.boxes) if (!box.isTaken) for (const clue of box.clues) clue.growth = NaN;
}

function growthOfFinishing({ boxes }: FrontierClue): number {
  let growth = 0;
  for (const box of boxes) if (!box.isTaken) growth += advance(box, box.cells.length);
  for (const box of boxes) if (!box.isTaken) advance(box, -box.cells.length);
  return growth;
}

/** Moves a box's clues on by some cells. Gives the change in the logarithm of the states. */
function advance(box: Box, cells: number): number {
  let growth = 0;
  for (const clue of box.clues) {
    growth -= logChoices(clue);
    clue.ahead -= cells;
    growth += logChoices(clue);
  }
  return growth;
}

/** The logarithm of how many different counts of mines the cells behind can have given a clue. */
function logChoices({ need, size, ahead }: FrontierClue): number {
  const choices = Math.min(need, size - ahead) - Math.max(need - ahead, 0) + 1;
  return choices < LOGS.length ? LOGS[choices] : Math.log(choices);
}
