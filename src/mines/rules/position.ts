import type { BoardShape } from './board';

/** A cell that is not open and is not known to be a mine. */
export const HIDDEN = -1;
/** A cell that is taken to be a mine: a flag that is trusted, or a mine that went off. */
export const FLAG = -2;

/** What a player sees. It is all that the solver is ever given. */
export interface Position extends BoardShape {
  /** For each cell: its number if it is open, else `HIDDEN` or `FLAG`. */
  readonly cells: Int8Array;
}
