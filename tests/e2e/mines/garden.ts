import { puzzleAddress } from '../../support/puzzles';

/**
 * A small puzzle with every kind of clue. A2 is open, A3 and B3 are blank, and D1 is a hole. Rows 1
 * and 3 and the plot of C1, C2 and D2 have totals. At the start, nothing tells A1 from B1.
 *
 *     * . .
 *     1 . . *
 *     . . . .
 */
export const GARDEN = puzzleAddress({
  width: 4,
  height: 3,
  holes: [3],
  mines: [0, 7],
  start: null,
  open: [4],
  blanks: [8, 9],
  totals: [
    [0, 1, 2],
    [8, 9, 10, 11],
    [2, 6, 7],
  ],
});

/** Proven digs that clear it. */
export const GARDEN_DIGS = ['A3', 'B3', 'C3', 'D3', 'B2', 'C1', 'C2', 'B1'];
