import { decodePuzzle } from '../formats/puzzleCode';
import type { Board } from '../rules/board';
import CODES from './trailCodes.json' with { type: 'json' };

/** A puzzle of the Trail, counted from 1. `npm run trail` writes their codes. */
export function trailPuzzle(number: number): Board {
  return decodePuzzle(CODES[number - 1]);
}
