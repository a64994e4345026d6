import { range } from '../../lib/numbers';
import { distance, type Cell, type Field } from '../rules/field';
import { HIDDEN, type Position } from '../rules/position';
import type { Beat } from './beat';
import { say } from './hintMessages';

/** Equal chances can differ in their last digits, having been summed in different orders. */
const ROUNDING = 1e-9;

/** The hidden cells with the least chance of a mine, give or take `margin`. */
export function safestCells({ cells }: Position, chances: Float64Array, margin = ROUNDING): Cell[] {
  const hidden = range(cells.length).filter((cell) => cells[cell] === HIDDEN);
  const least = Math.min(...hidden.map((cell) => chances[cell]));
  return hidden.filter((cell) => chances[cell] <= least + margin);
}

/** The cell nearest to `near`, or without it the first. */
export function nearest(field: Field, cells: readonly Cell[], near: Cell | null): Cell {
  if (near === null) return cells[0];
  return cells.reduce((best, cell) =>
    distance(field, near, cell) < distance(field, near, best) ? cell : best,
  );
}

export function guessBeat(cell: Cell, chance: number): Beat {
  const sentence = say('safestCell', { cell, chance });
  return { sentence, picture: { guess: cell }, lesson: 'guessing' };
}
