import { randomBelow, type Random } from '../../lib/random';
import type { Board, BoardShape } from '../rules/board';
import { cellCount, fieldOf, neighbours, type Cell } from '../rules/field';

export interface StartedBoard extends Board {
  readonly start: Cell;
}

/** The most cells that a start and its neighbours take. They hold no mine, to make an opening. */
export const START_AREA = 9;

/**
 * Draws a start, then mines, passing over holes and any that repeats or touches the start.
 * Levels and Dailies are defined by this order of draws, so it can never change.
 */
export function randomLayout(shape: BoardShape, random: Random): StartedBoard {
  const { mineCount, holes = [] } = shape;
  const cells = cellCount(shape);
  const isTaken = new Uint8Array(cells);
  for (const hole of holes) isTaken[hole] = 1;
  let start = randomBelow(random, cells);
  while (isTaken[start]) start = randomBelow(random, cells);
  for (const cell of [start, ...neighbours(shape, start)]) isTaken[cell] = 1;
  const mines = new Uint16Array(mineCount);
  for (let laid = 0; laid < mineCount;) {
    const cell = randomBelow(random, cells);
    if (!isTaken[cell]) mines[laid++] = cell;
    isTaken[cell] = 1;
  }
  return { ...fieldOf(shape), mines: Array.from(mines.sort()), start };
}
