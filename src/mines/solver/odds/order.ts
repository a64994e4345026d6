import { range } from '../../../lib/numbers';
import { mulberry32, randomBelow, type Random } from '../../../lib/random';
import type { Budget } from './budget';
import type { Box, Clue, Region } from './frontier';

interface Sweep {
  readonly boxes: Box[];
  /** An upper bound on the states of the diagram that takes the boxes in this order. */
  readonly cost: number;
}

/** Another sweep takes about as long, for each clue, as this much of a sweep's cost. */
const COST_OF_SWEEPING = 300;
/** The sweeps of one region visit this many clues at most. */
const MOST_VISITS = 40_000;
const LOGS = range(10).map(Math.log);

/**
 * A region's boxes, in an order that keeps few clues half done at any time. A diagram's size is
 * exponential in that number, so a tangled region is worth many tries.
 */
export function orderedBoxes(region: Region, budget: Budget): Box[] {
  const random = mulberry32(region.length);
  let best = sweep(region, region[0], random, budget);
  let visits = region.length;
  while (visits * COST_OF_SWEEPING < best.cost && visits < MOST_VISITS) {
    const next = sweep(region, region[randomBelow(random, region.length)], random, budget);
    if (next.cost < best.cost) best = next;
    visits += region.length;
  }
  return best.boxes;
}

/** Finishes one clue after another, each time the one that leaves the fewest possibilities open. */
function sweep(region: Region, first: Clue, random: Random, budget: Budget): Sweep {
  const boxes: Box[] = [];
  let begun = [first];
  let logStates = 0;
  let cost = 0;
  while (begun.length > 0) {
    budget.spend(begun.length);
    let chosen = begun[0];
    let least = Infinity;
    for (const clue of begun) {
      if (Number.isNaN(clue.growth)) clue.growth = growthOfFinishing(clue);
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
      logStates += advance(box, box.spots.length);
      cost += Math.exp(logStates);
      box.isTaken = true;
      boxes.push(box);
    }
    begun = begun.filter((clue) => clue.ahead > 0);
  }
  for (const clue of region) clue.ahead = clue.size;
  for (const box of boxes) box.isTaken = false;
  return { boxes, cost };
}

/** For a clue that is about to move on: that changes the growth of all that share a box with it. */
function outdateAround({ boxes }: Clue): void {
  for (const box of boxes) if (!box.isTaken) for (const clue of box.clues) clue.growth = NaN;
}

function growthOfFinishing({ boxes }: Clue): number {
  let growth = 0;
  for (const box of boxes) if (!box.isTaken) growth += advance(box, box.spots.length);
  for (const box of boxes) if (!box.isTaken) advance(box, -box.spots.length);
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

/** The logarithm of how many different totals the cells behind can have given a clue. */
function logChoices({ need, size, ahead }: Clue): number {
  return LOGS[Math.min(need, size - ahead) - Math.max(need - ahead, 0) + 1];
}
