import { totalsOf, type Board } from '../../rules/board';
import type { Clue } from '../../rules/field';
import { shapeOfTotal, type TotalShape } from '../../rules/totals';
import { totalId, type ClueId } from '../../solver/clues';

/** A total as the player is shown it. */
export interface Total extends Clue {
  readonly id: ClueId;
  readonly shape: TotalShape;
  /** For a plot: which colour and pattern it has. */
  readonly plot?: number;
}

export function shownTotals(board: Board): Total[] {
  let plots = 0;
  return totalsOf(board).map((clue, index) => {
    const shape = shapeOfTotal(board, clue.cells);
    return {
      ...clue,
      id: totalId(board, index),
      shape,
      plot: shape.kind === 'plot' ? plots++ : undefined,
    };
  });
}
