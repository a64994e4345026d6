import { randomBelow, type Random } from '../../lib/random';
import type { Board, BoardShape } from '../rules/board';
import { cellCount, neighbours, type Cell } from '../rules/field';

export interface StartedBoard extends Board {
  readonly start: Cell;
}

/** The start and its neighbours never hold a mine, so that the first dig is an opening. */
export const START_AREA = 9;

/**
 * Draws a start, then mines, passing over any that repeats or touches the start.
 * Levels and Dailies are defined by this order of draws, so it can never change.
 */
export function randomLayout(shape: BoardShape, random: Random): StartedBoard {
  const { width, height, mineCount } = shape;
  const cells = cellCount(shape);
  const start = randomBelow(random, cells);
  const isTaken = new Uint8Array(cells);
  for (const cell of [start, ...neighbours(shape, start)]) isTaken[cell] = 1;
  const mines = new Uint16Array(mineCount);
  for (let laid = 0; laid < mineCount;) {
    const cell = randomBelow(random, cells);
    if (!isTaken[cell]) mines[laid++] = cell;
    isTaken[cell] = 1;
  }
  return { width, height, mines: Array.from(mines.sort()), start };
}
