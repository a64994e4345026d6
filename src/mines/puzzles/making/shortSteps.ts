// Hard is not the same as long: this keeps `chain` and `count` steps to a few clues.
import type { Draft } from './draft';
import { firstOf, hasBit, sizeOf, without, type Mask } from './masks';
import { settledAmong } from './otherLayout';
import type { DeepRules } from './rounds';

/** A `count` round is an ending if it leaves no more than this many safe cells to dig. */
const LONGEST_ENDING = 5;

/** The rules above `overlap`, but stuck at any round with a cell that takes over `limit` clues. */
export function shortDeepRules(limit: number, mayCount: boolean): DeepRules {
  return (draft, hidden) => {
    const { mines } = draft;
    const clues = cluesInSight(draft, hidden);
    let rule: 'chain' | 'count' = 'chain';
    let settled = settledAmong(hidden, clues, mines);
    if (sizeOf(settled) === 0 && mayCount && sizeOf(without(hidden, mines)) <= LONGEST_ENDING) {
      rule = 'count';
      clues.push(hidden);
      settled = settledAmong(hidden, clues, mines);
    }
    if (sizeOf(settled) === 0 || !isShort(settled, clues, mines, limit)) return undefined;
    return { low: settled.low, high: settled.high, rule, needsTotal: false };
  };
}

/** The hidden cells of each number and total that has any. */
function cluesInSight({ on, mines, blanks, totals }: Draft, hidden: Mask): Mask[] {
  const showsNumber = (bit: number): boolean =>
    !hasBit(hidden, bit) && !hasBit(mines, bit) && !hasBit(blanks, bit);
  return [...on.around.filter((_, bit) => showsNumber(bit)), ...totals.map(({ mask }) => mask)]
    .map(({ low, high }) => ({ low: low & hidden.low, high: high & hidden.high }))
    .filter(({ low, high }) => low | high);
}

function isShort(settled: Mask, clues: readonly Mask[], mines: Mask, limit: number): boolean {
  let unproved = settled;
  while (sizeOf(unproved) > 0) {
    const enough = withoutSpareClues(clues, firstOf(unproved), mines);
    if (enough.length > limit) return false;
    unproved = without(unproved, settledAmong(unproved, enough, mines));
  }
  return true;
}

function withoutSpareClues(clues: readonly Mask[], cell: Mask, mines: Mask): readonly Mask[] {
  return clues.reduce((kept, clue) => {
    const fewer = kept.filter((other) => other !== clue);
    return sizeOf(settledAmong(cell, fewer, mines)) > 0 ? fewer : kept;
  }, clues);
}
