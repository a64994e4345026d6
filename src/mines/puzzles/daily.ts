import { seedOfDate } from '../../lib/dates';
import { mulberry32 } from '../../lib/random';
import type { Board } from '../rules/board';
import { makePuzzle } from './making/make';
import { regionOfDate } from './regions';

/** From Sunday, as `getUTCDay` counts. */
const EFFORTS = [90, 12, 25, 38, 51, 64, 77];
const STEPS = 25_000;

/** The same for everyone, on every later version: so nothing in `making` may change what it gives. */
export function dailyPuzzle(date: string): Board {
  const random = mulberry32(seedOfDate(date));
  const effort = EFFORTS[new Date(date).getUTCDay()];
  return makePuzzle(regionOfDate(date), effort, random, STEPS);
}
