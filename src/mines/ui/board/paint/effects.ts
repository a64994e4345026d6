import { distance, type Cell, type Field } from '../../../rules/field';

/** `lift` takes the turf off cells, `flash` lights them in the signal colour and `shine` in white. */
export type Wave = 'lift' | 'flash' | 'shine';

/** An animation of one cell. `plant` drops a flag or a question mark onto it. */
export type Effect = Wave | 'plant';

/** How far along each of a cell's running effects is, from 0 to 1. */
export type Progress = Partial<Record<Effect, number>>;

/** Milliseconds. */
export const DURATIONS: Record<Effect, number> = { lift: 170, flash: 420, shine: 380, plant: 240 };

/** However far a wave has to go, it takes no more than this many steps. */
const MOST_STEPS = 8;
/** In cells. */
const SHORTEST_STEP = 1.5;

/** When a wave from `origin` reaches each cell, if a step takes `step` milliseconds. */
export function delaysOf(
  field: Field,
  cells: readonly Cell[],
  origin: Cell,
  step: number,
): number[] {
  const distances = cells.map((cell) => distance(field, origin, cell));
  const stride = Math.max(SHORTEST_STEP, Math.max(...distances) / MOST_STEPS);
  return distances.map((away) => (away / stride) * step);
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 2;
}

/** Goes a tenth too far, and comes back. */
export function spring(progress: number): number {
  return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;
}

/** Rises quickly from 0 to 1, and falls back slowly. */
export function glow(progress: number): number {
  return progress < 0.2 ? easeOut(progress / 0.2) : 1 - easeOut((progress - 0.2) / 0.8);
}
