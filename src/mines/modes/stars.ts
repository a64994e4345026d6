import type { Game } from '../rules/game';
import { parOf } from './par';

/** Whether a game earned each of a level's three stars: cleared, clean and under par. */
export function starsOf({ board, rules, status, lives, hintsUsed }: Game, time: number): boolean[] {
  const cleared = status === 'won';
  const par = parOf({ ...board, mineCount: board.mines.length });
  return [cleared, cleared && lives === rules.lives && hintsUsed === 0, cleared && time < par];
}
