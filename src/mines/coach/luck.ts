import type { Cell } from '../rules/field';
import { awaitsFirstDig, cellsDugBy, newGame, play } from '../rules/game';
import type { GameRecord } from '../rules/move';
import { positionOf } from '../rules/visible';
import { provenCells } from '../solver/proven';

/** The places among a game's moves of the digs and chords that were not proven, and hit no mine. */
export function luckyMovesIn({ board, rules, moves }: GameRecord): number[] {
  const lucky: number[] = [];
  let game = newGame(board, rules);
  /** What was proven stays so, whatever opens later. */
  let proven = new Set<Cell>();
  for (const [index, move] of moves.entries()) {
    const before = game;
    game = play(before, move);
    const cells = before.status === 'playing' ? cellsDugBy(before, move) : [];
    const isProven = (): boolean => cells.every((cell) => proven.has(cell));
    if (isProven() || awaitsFirstDig(before) || game.lives < before.lives) continue;
    proven = provenCells(positionOf(before), cells);
    if (!isProven()) lucky.push(index);
  }
  return lucky;
}
