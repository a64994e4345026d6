// What keeps a draft from being the puzzle that its recipe asks for, in points: ten is as bad as a
// sticking point too few. Each is a whole number and a fact about the board, so the Daily puzzles
// depend on these weights, and on no detail of the solver.
import type { Draft } from './draft';
import { countBits, countShared, hasBit, sizeOf } from './masks';
import type { Recipe } from './recipe';
import type { Play } from './rounds';

const over = (value: number, limit: number): number => Math.max(value - limit, 0);
const shareOf = (count: number, percent: number): number => Math.round((count * percent) / 100);

export function hiddenSafeCells({ on, mines, open }: Draft): number {
  return on.cells.length - sizeOf(mines) - sizeOf(open);
}

/** The faults in how a draft plays. */
export function playFaults(draft: Draft, { rounds, left }: Play, recipe: Recipe): number {
  const { mines, totals } = draft;
  const wanted = Math.max(shareOf(hiddenSafeCells(draft), recipe.density), 1);
  const longestRun = Math.max(Math.ceil(160 / recipe.density), 4);
  const count = { subset: 0, overlap: 0, chain: 0, count: 0 };
  let withTotal = 0;
  // The digs since the last sticking point, and those of all runs that went on too long.
  let run = 0;
  let routine = 0;
  for (const { rule, low, high, needsTotal } of rounds) {
    if (rule !== 'single') {
      count[rule]++;
      withTotal += Number(needsTotal);
      routine += over(run, longestRun);
      run = 0;
    }
    run += countBits(low & ~mines.low, high & ~mines.high);
  }
  const hard = count.overlap + count.chain + count.count;
  const sticking = count.subset + hard;
  const hardWanted = shareOf(wanted, recipe.hardShare);
  return (
    (left > 0 ? 10 + 5 * left : 0) +
    10 * Math.abs(sticking - wanted) +
    4 * (over(hardWanted, hard) + over(hard, hardWanted + (wanted >> 2))) +
    3 * routine +
    4 * over(run, longestRun - 1) +
    (totals.length > 0 ? 5 * over(shareOf(wanted, 50), withTotal) : 0) +
    25 * Math.abs(count.chain - (recipe.chains ?? 0)) +
    25 * Math.abs(count.count - (recipe.counts ?? 0))
  );
}

/** The faults in how a draft looks: floods, samey numbers, buried mines and totals that say all. */
export function layoutFaults({ on, mines, open, blanks, totals }: Draft): number {
  const tally = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  let shown = 0;
  let faults = 0;
  for (let bit = 0; bit < on.around.length; bit++) {
    const around = on.around[bit];
    if (hasBit(mines, bit)) {
      if (((around.low & ~mines.low) | (around.high & ~mines.high)) === 0) faults += 4;
    } else if (!hasBit(blanks, bit)) {
      const number = countShared(around, mines);
      if (number === 0 && hasBit(open, bit)) faults += 20;
      tally[number]++;
      shown++;
    }
  }
  for (const { mask } of totals) {
    const inside = countShared(mask, mines);
    if (inside === 0 || inside + countShared(mask, open) === sizeOf(mask)) faults += 10;
  }
  return faults + 3 * over(tally[0], shown >> 4) + 2 * over(Math.max(...tally), shareOf(shown, 45));
}
