import { clamp } from '../../lib/numbers';

/** A whole percentage that is 0 or 100 only where the chance is certain. */
export function percentOf(chance: number): number {
  if (chance === 0 || chance === 1) return chance * 100;
  return clamp(Math.round(chance * 100), 1, 99);
}

/** "12%", "under 1%". */
export function chanceInWords(chance: number): string {
  const percent = percentOf(chance);
  if (percent === 1 && chance < 0.005) return 'under 1%';
  return percent === 99 && chance >= 0.995 ? 'over 99%' : `${percent}%`;
}
