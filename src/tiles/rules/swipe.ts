import { clamp } from '../../lib/numbers';
import { cellBeside, cellsPushed, GAP, sideOf, type Cell, type Position } from './position';

/** The cell to push so that one tile slides in this direction. Null if the gap is at that edge. */
export function cellSliding(position: Position, across: number, down: number): Cell | null {
  return cellBeside(position.indexOf(GAP), sideOf(position), -across, -down);
}

/** Tiles that are on their way to the gap. */
export interface Swipe {
  /** The cell that letting go would push. */
  readonly cell: Cell;
  /** How far they have come, in cells. One of the two is 0, and neither is beyond 1 or -1. */
  readonly across: number;
  readonly down: number;
}

/**
 * What a finger that landed on `from` is moving, once it has gone `x` cells right and `y` down.
 * If its own tile cannot go that way, the swipe acts like an arrow key, so it may start anywhere.
 */
export function swipeOf(position: Position, from: Cell, x: number, y: number): Swipe | null {
  const [across, down] = Math.abs(x) > Math.abs(y) ? [clamp(x, -1, 1), 0] : [0, clamp(y, -1, 1)];
  const nearest = cellSliding(position, Math.sign(across), Math.sign(down));
  if (nearest === null || position[nearest] === GAP) return null;
  return { cell: cellsPushed(position, from).includes(nearest) ? from : nearest, across, down };
}
