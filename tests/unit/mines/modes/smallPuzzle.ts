/**
 * A puzzle with every part that one can have, and that needs no guess. Its rows are
 * `o...`, `#b..` and `..*.`, with `o` open and `b` blank, and two rows and a column have totals.
 */
export const SMALL_PUZZLE = {
  width: 4,
  height: 3,
  holes: [4],
  mines: [10],
  start: null,
  open: [0],
  blanks: [5],
  totals: [
    [0, 1, 2, 3],
    [5, 6, 7],
    [3, 7, 11],
  ],
};
