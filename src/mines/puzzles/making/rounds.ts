// Plays a draft in the rounds that define a sticking point. The search does this thousands of times
// for one puzzle, so it works on bit masks, in arrays that every play shares.
import type { Grade } from '../../rules/grade';
import { oneClueRule, twoClueRule } from '../../solver/deductions';
import type { Draft } from './draft';
import { countBits, type Mask } from './masks';

/** Some cells that a rule settles, whether as safe or as mines. */
export interface Settling extends Mask {
  readonly rule: Grade;
  /** Whether each of the steps reads a total. Known only of steps of two clues. */
  readonly needsTotal: boolean;
}

export interface Play {
  readonly rounds: readonly Settling[];
  /** The safe cells that are still hidden at the end: none, if the puzzle is cleared. */
  readonly left: number;
}

/** Finds a round of a rule above `overlap`. It must not itself play a draft. */
export type DeepRules = (draft: Draft, hidden: Mask) => Settling | undefined;

const MOST_CLUES = 128;
// The clues in sight: their hidden cells, how many those are, and the mines among them.
const lows = new Int32Array(MOST_CLUES);
const highs = new Int32Array(MOST_CLUES);
const sizes = new Int32Array(MOST_CLUES);
const needs = new Int32Array(MOST_CLUES);
const isTotal = new Uint8Array(MOST_CLUES);
let clueCount = 0;

/** Each round takes, at once, every step of the easiest rule that has one. */
export function playRounds(draft: Draft, deepRules?: DeepRules): Play {
  const { on, mines, open, totals } = draft;
  const rounds: Settling[] = [];
  const { length } = on.cells;
  let low = (length >= 32 ? -1 : ~(-1 << length)) & ~open.low;
  let high = (length > 32 ? -1 >>> (64 - length) : 0) & ~open.high;
  clueCount = 0;
  for (const { mask } of totals) addClue(mask, 1);
  showNumbers(draft, open);
  while ((low & ~mines.low) | (high & ~mines.high)) {
    const round = byOneClue(low, high, mines) ?? byTwoClues() ?? deepRules?.(draft, { low, high });
    if (!round) break;
    rounds.push(round);
    low &= ~round.low;
    high &= ~round.high;
    showNumbers(draft, round);
  }
  return { rounds, left: countBits(low & ~mines.low, high & ~mines.high) };
}

export function stickingPointsIn({ rounds }: Play): number {
  return rounds.reduce((count, { rule }) => count + Number(rule !== 'single'), 0);
}

function addClue({ low, high }: Mask, total: number): void {
  lows[clueCount] = low;
  highs[clueCount] = high;
  isTotal[clueCount++] = total;
}

function showNumbers({ on, mines, blanks }: Draft, { low, high }: Mask): void {
  for (let rest = low & ~mines.low & ~blanks.low; rest !== 0; rest &= rest - 1) {
    addClue(on.around[31 - Math.clz32(rest & -rest)], 0);
  }
  for (let rest = high & ~mines.high & ~blanks.high; rest !== 0; rest &= rest - 1) {
    addClue(on.around[63 - Math.clz32(rest & -rest)], 0);
  }
}

/** Also brings the clues up to date, and drops those that it finishes. */
function byOneClue(hiddenLow: number, hiddenHigh: number, mines: Mask): Settling | undefined {
  let settledLow = 0;
  let settledHigh = 0;
  let kept = 0;
  for (let clue = 0; clue < clueCount; clue++) {
    const low = lows[clue] & hiddenLow;
    const high = highs[clue] & hiddenHigh;
    const size = countBits(low, high);
    const need = countBits(low & mines.low, high & mines.high);
    if (oneClueRule(need, size)) {
      settledLow |= low;
      settledHigh |= high;
      continue;
    }
    lows[kept] = low;
    highs[kept] = high;
    sizes[kept] = size;
    needs[kept] = need;
    isTotal[kept++] = isTotal[clue];
  }
  clueCount = kept;
  if ((settledLow | settledHigh) === 0) return undefined;
  return { low: settledLow, high: settledHigh, rule: 'single', needsTotal: false };
}

function byTwoClues(): Settling | undefined {
  let found: Settling | undefined;
  for (let one = 1; one < clueCount; one++) {
    for (let other = 0; other < one; other++) {
      const sharedLow = lows[one] & lows[other];
      const sharedHigh = highs[one] & highs[other];
      if ((sharedLow | sharedHigh) === 0) continue;
      const shared = countBits(sharedLow, sharedHigh);
      const onlyOne = sizes[one] - shared;
      const onlyOther = sizes[other] - shared;
      const rule =
        twoClueRule(needs[one], onlyOne, needs[other], onlyOther) ??
        twoClueRule(needs[other], onlyOther, needs[one], onlyOne);
      if (!rule || (rule === 'overlap' && found?.rule === 'subset')) continue;
      const earlier = found?.rule === rule ? found : undefined;
      found = {
        low: (lows[one] ^ lows[other]) | (earlier?.low ?? 0),
        high: (highs[one] ^ highs[other]) | (earlier?.high ?? 0),
        rule,
        needsTotal: isTotal[one] + isTotal[other] > 0 && (earlier?.needsTotal ?? true),
      };
    }
  }
  return found;
}
