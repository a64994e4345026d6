import type { Board } from '../rules/board';
import { cellsOf } from '../rules/field';
import { shapeOfTotal } from '../rules/totals';

/** What a puzzle code can hold, which is what fits on a phone. */
export const PUZZLE_LIMITS = {
  width: 9,
  height: 11,
  cells: 64,
  plots: 5,
  totals: 12,
  fewestInTotal: 3,
} as const;

/** Whether a board is a puzzle within the limits, with something left to dig. */
export function fitsPuzzleCode(board: Board): boolean {
  const { width, height, grid, start, mines, open = [], blanks = [], totals = [] } = board;
  if (start !== null || width > PUZZLE_LIMITS.width || height > PUZZLE_LIMITS.height) return false;
  const { length } = cellsOf(board);
  if (length > PUZZLE_LIMITS.cells || mines.length + open.length >= length) return false;
  if ([...open, ...blanks].some((cell) => mines.includes(cell))) return false;
  if (totals.length > PUZZLE_LIMITS.totals) return false;
  if (totals.some((cells) => cells.length < PUZZLE_LIMITS.fewestInTotal)) return false;

  const kinds = totals.map((cells) => shapeOfTotal(board, cells).kind);
  const plots = totals.filter((_, index) => kinds[index] === 'plot');
  const areDisjoint = new Set(plots.flat()).size === plots.flat().length;
  const hasHexColumn = grid === 'hex' && kinds.includes('column');
  return plots.length <= PUZZLE_LIMITS.plots && areDisjoint && !hasHexColumn;
}
