// A draft knows its mines, so a cell is settled just if no other layout that fits has it otherwise.
// Looking for one, by changing as few cells as the clues allow, is far quicker than counting all.
import { countBits, firstOf, NO_CELLS, union, without, type Mask } from './masks';

/** The cells of `among` that the clues settle. A clue is given as its hidden cells. */
export function settledAmong(among: Mask, clues: readonly Mask[], mines: Mask): Mask {
  let settled = NO_CELLS;
  let untried = among;
  while (untried.low | untried.high) {
    const cell = firstOf(untried);
    const changes = mended(clues, mines, cell, cell);
    if (!changes) settled = union(settled, cell);
    untried = without(untried, changes ?? cell);
  }
  return settled;
}

/** Adds to the `changed` cells until every clue fits again, leaving the `decided` ones alone. */
function mended(
  clues: readonly Mask[],
  mines: Mask,
  changed: Mask,
  decided: Mask,
): Mask | undefined {
  let options: Mask | undefined;
  let leastSlack = Infinity;
  for (const { low, high } of clues) {
    const changedLow = low & changed.low;
    const changedHigh = high & changed.high;
    if ((changedLow | changedHigh) === 0) continue;
    const surplus =
      countBits(changedLow, changedHigh) -
      2 * countBits(changedLow & mines.low, changedHigh & mines.high);
    if (surplus === 0) continue;
    const cureLow = low & ~decided.low & (surplus > 0 ? mines.low : ~mines.low);
    const cureHigh = high & ~decided.high & (surplus > 0 ? mines.high : ~mines.high);
    const slack = countBits(cureLow, cureHigh) - Math.abs(surplus);
    if (slack < 0) return undefined;
    if (slack < leastSlack) [options, leastSlack] = [{ low: cureLow, high: cureHigh }, slack];
  }
  if (!options) return changed;
  let tried = decided;
  for (let skipped = 0; skipped <= leastSlack; skipped++) {
    const cell = firstOf(without(options, tried));
    tried = union(tried, cell);
    const found = mended(clues, mines, union(changed, cell), tried);
    if (found) return found;
  }
  return undefined;
}
