import { afterPush, isSame, type Cell, type Position } from './position';

/** A solution: the cells to push, one tile at a time, to solve `start`. */
export interface Plan {
  readonly start: Position;
  readonly route: readonly Cell[];
  /** Whether it is proved that none is shorter. */
  readonly shortest: boolean;
}

/**
 * What is left of a plan at `position`, or null if the plan does not pass through it. Hints keep to
 * one plan for as long as the player does: fresh unproved plans could lead round in circles.
 */
export function restOf({ start, route, shortest }: Plan, position: Position): Plan | null {
  let passed = start;
  for (const [index, cell] of route.entries()) {
    if (isSame(passed, position)) {
      return { start: position, route: route.slice(index), shortest };
    }
    passed = afterPush(passed, cell);
  }
  return null;
}
