import { clamp } from '../../lib/numbers';

/** A whole percentage that is 0 or 100 only where the chance is certain. */
export function percentOf(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return clamp(Math.round(chance * 100), 1, 99);
}
