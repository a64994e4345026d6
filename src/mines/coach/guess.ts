import { range } from '../../lib/numbers';
import { distance, type Cell, type Size } from '../rules/field';
import { HIDDEN, type Position } from '../rules/position';
import { TooMuchWork } from '../solver/odds/budget';
import { oddsOf, type Odds } from '../solver/odds/odds';
import { chanceInWords } from './chance';
import { notice, type HintPage } from './hintPages';
import { mention } from './sentence';

/** Equal chances can differ in their last digits, having been summed in different orders. */
const ROUNDING = 1e-9;

/** The odds, or nothing if the position is too tangled for exact ones. */
export function oddsWithinLimit(position: Position): Odds | undefined {
  try {
    return oddsOf(position);
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/** The hidden cells with the least chance of a mine, give or take `margin`. */
export function safestCells({ cells }: Position, chances: Float64Array, margin = ROUNDING): Cell[] {
  const hidden = range(cells.length).filter((cell) => cells[cell] === HIDDEN);
  const least = Math.min(...hidden.map((cell) => chances[cell]));
  return hidden.filter((cell) => chances[cell] <= least + margin);
}

/** The cell nearest to `near`, or without it the first. */
export function nearest(size: Size, cells: readonly Cell[], near: Cell | null): Cell {
  if (near === null) return cells[0];
  return cells.reduce((best, cell) =>
    distance(size, near, cell) < distance(size, near, best) ? cell : best,
  );
}

export function guessPage(cell: Cell, chance: number): HintPage {
  const lines = [
    'No cell is provably safe, so it takes a guess.',
    `Nowhere is safer than ${mention(cell)}: its chance of a mine is ${chanceInWords(chance)}.`,
  ];
  return notice(lines, { guess: cell, lesson: 'guessing' });
}
