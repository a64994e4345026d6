import { mulberry32 } from '../../lib/random';
import type { Board } from '../rules/board';
import { makePuzzle } from './making/make';
import { REGIONS, STRENGTHS, type EndlessRequest, type Strength } from './regions';

const EFFORTS: Record<Strength, number> = { gentle: 15, steady: 50, steep: 85 };
const STEPS = 15_000;

export function endlessPuzzle({ region, strength, seed }: EndlessRequest): Board {
  // One seed should not give every region the same shape.
  const kind = REGIONS.indexOf(region) * STRENGTHS.length + STRENGTHS.indexOf(strength);
  const random = mulberry32(seed ^ Math.imul(kind + 1, 0x9e3779b1));
  return makePuzzle(region, EFFORTS[strength], random, STEPS);
}
