import { placed, type Piece, type Point } from './pieces';
import { isFilled, type Stack } from './stack';

export type Spin = 'none' | 'mini' | 'full';

/** What locking one piece achieved. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** How many pieces in a row cleared a line just before this one did. */
  readonly combo: number;
  readonly backToBack: boolean;
  /** Nothing is left on the field. */
  readonly perfect: boolean;
}

/** By the number of lines. */
const POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_FOUR = 3200;
const COMBO_POINTS = 50;
const FIFTH_KICK = 4;

/** The corners of a T's box. It points between the first two. */
// prettier-ignore
const CORNERS: readonly Point[] = [[0, 0], [2, 0], [0, 2], [2, 2]];

/** `kick` is the kick that the piece's last action used, or null if that was no turn. */
export function spinOf(stack: Stack, piece: Piece, kick: number | null): Spin {
  if (piece.kind !== 'T' || kick === null) return 'none';
  const filled = CORNERS.map((corner) => isFilled(stack, placed(piece, corner)));
  if (filled.filter(Boolean).length < 3) return 'none';
  return (filled[0] && filled[1]) || kick === FIFTH_KICK ? 'full' : 'mini';
}

/** Whether a clear is of the sort that goes back to back. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function pointsOf(
  { lines, spin, combo, backToBack, perfect }: Clear,
  level: number,
): number {
  const clear = POINTS[spin][lines] * (backToBack ? 1.5 : 1);
  const bonus = backToBack && lines === 4 ? PERFECT_BACK_TO_BACK_FOUR : PERFECT_POINTS[lines];
  return (clear + COMBO_POINTS * combo + (perfect ? bonus : 0)) * level;
}
