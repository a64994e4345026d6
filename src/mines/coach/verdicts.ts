import type { Cell } from '../rules/field';
import type { Move } from '../rules/move';

/** The verdicts on a player's reasoning, which a review counts. */
export const VERDICTS = ['proven', 'lucky', 'forced', 'mistake'] as const;

/** `safe` is for a first dig that the rules protect. It takes neither reasoning nor luck. */
export type Verdict = (typeof VERDICTS)[number] | 'safe';

/** How a dig or chord looks by the clues that the player could see, whatever was flagged. */
export interface Judgement {
  /** Its place among the game's moves, from 0. */
  readonly move: number;
  readonly verdict: Verdict;
  /** The riskiest cell that it dug or, if it hit, the riskiest mine. */
  readonly cell: Cell;
  /** That cell's chance of a mine. */
  readonly risk: number;
  readonly hit: boolean;
  /** For a chord that went off: the flag at fault, and the move that planted it. */
  readonly wrongFlag?: { readonly cell: Cell; readonly move: number };
}

/** A pause is long if it passes both this and a few times the player's usual gap between moves. */
const SHORTEST_PAUSE_MS = 5000;
const TIMES_USUAL_GAP = 3;

/** The moves that followed a long pause, each with the length of the pause. */
export function longPauses(moves: readonly Move[]): Map<number, number> {
  const gaps = moves.map(({ at }, index) => at - (moves[index - 1]?.at ?? at));
  const usual = gaps.toSorted((one, other) => one - other)[(gaps.length - 1) >> 1];
  const long = Math.max(SHORTEST_PAUSE_MS, usual * TIMES_USUAL_GAP);
  return new Map([...gaps.entries()].filter(([, gap]) => gap >= long));
}
