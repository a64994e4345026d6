import type { BoardShape } from './board';
import type { Clue } from './field';

/** A cell that is not open and is not known to be a mine. */
export const HIDDEN = -1;
/** A cell that is taken to be a mine: a flag that is trusted, or a mine that went off. */
export const FLAG = -2;
/** An open cell that shows no number. */
export const BLANK = -3;
/** One of the field's holes. */
export const HOLE = -4;

/** What a player sees. It is all that the solver is ever given. */
export interface Position extends BoardShape {
  /** For each cell: the number that it shows, or else one of the four values above. */
  readonly cells: Int8Array;
  /** The clues that stand outside the cells. */
  readonly totals?: readonly Clue[];
}
