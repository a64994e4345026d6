import type { Cell } from '../../rules/field';
import { MINES_LEFT, type Clue } from './clue';

/** A bound that one clue puts on the mines in a group of its cells. */
export interface Share {
  readonly clue: Clue;
  readonly cells: readonly Cell[];
  readonly mines: number;
}

/** A sum over groups of cells: the mines that a region needs, against the room that it has. */
export interface Tally {
  /** Groups that do not overlap, each holding at least its `mines`. They make up the region. */
  readonly needs: readonly Share[];
  /** Groups within the region that do not overlap, each holding at most its `mines`. */
  readonly limits: readonly Share[];
  /** The rest of the region, where each cell can hold one. */
  readonly rest: readonly Cell[];
}

/** The choices of clues double with each clue. Those tried first use the most, and do best. */
const MAX_REGIONS = 256;

/** The room that a region has beyond its needs. Below zero, the clues contradict each other. */
export function slackOf({ needs, limits, rest }: Tally): number {
  return minesIn(limits) + rest.length - minesIn(needs);
}

export function minesIn(shares: readonly Pick<Share, 'mines'>[]): number {
  return shares.reduce((total, { mines }) => total + mines, 0);
}

/** The shortest sum that can be found over `clues` and that serves the caller's purpose. */
export function findTally(
  clues: readonly Clue[],
  serves: (tally: Tally) => boolean,
): Tally | undefined {
  const numbers = clues.filter(({ cell }) => cell !== MINES_LEFT);
  const count = clues.filter(({ cell }) => cell === MINES_LEFT);
  const tallies = count.map((clue) => tallyOf([shareOutside([], clue)], numbers));
  // With no mines left, the count alone makes a sum.
  for (const clue of count) {
    tallies.push({ needs: [], limits: [{ clue, cells: [], mines: clue.need }], rest: [] });
  }
  let tried = 0;
  for (const needs of regions(numbers, [])) {
    tallies.push(tallyOf(needs, numbers), tallyOf(needs, count));
    if (++tried === MAX_REGIONS) break;
  }
  const length = ({ needs, limits }: Tally): number => needs.length + limits.length;
  return tallies.filter(serves).sort((one, other) => length(one) - length(other))[0];
}

function* regions(clues: readonly Clue[], needs: readonly Share[]): Generator<readonly Share[]> {
  for (const [index, clue] of clues.entries()) {
    const share = shareOutside(needs, clue);
    if (share.mines <= 0) continue;
    yield [...needs, share];
    yield* regions(clues.slice(index + 1), [...needs, share]);
  }
}

/** What a clue still needs if every cell that it shares with earlier groups is a mine. */
function shareOutside(earlier: readonly Share[], clue: Clue): Share {
  const cells = clue.hidden.filter((cell) => !earlier.some((share) => share.cells.includes(cell)));
  return { clue, cells, mines: clue.need - (clue.hidden.length - cells.length) };
}

/** Covers a region with limits, taking each time the clue that rules out the most mines. */
function tallyOf(needs: readonly Share[], clues: readonly Clue[]): Tally {
  const rest = new Set(needs.flatMap(({ cells }) => cells));
  const limits: Share[] = [];
  const saving = ({ cells, mines }: Share): number => cells.length - mines;
  for (;;) {
    const best = clues
      .filter((clue) => !needs.some((share) => share.clue === clue))
      .map((clue) => ({ clue, mines: clue.need, cells: clue.hidden.filter((at) => rest.has(at)) }))
      .filter((share) => saving(share) > 0)
      .sort((one, other) => saving(other) - saving(one))[0];
    if (!best) return { needs, limits, rest: [...rest] };
    limits.push(best);
    for (const cell of best.cells) rest.delete(cell);
  }
}
