import { range } from '../../lib/numbers';
import type { Game } from '../rules/game';
import type { Cell } from '../rules/field';

/** The cells that the player has flagged, rightly or wrongly. */
export function flagsOf({ covers }: Game): Cell[] {
  return range(covers.length).filter((cell) => covers[cell] === 'flag');
}
