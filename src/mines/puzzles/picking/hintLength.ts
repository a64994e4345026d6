import type { Board } from '../../rules/board';
import type { Cell } from '../../rules/field';
import { newGame, play } from '../../rules/game';
import { USUAL_RULES } from '../../rules/move';
import { positionOf } from '../../rules/visible';
import { findProof } from '../../solver/hint/proof';
import { withMines } from '../../solver/hint/remainingClues';

/**
 * The most clues in a step when hints are followed from the start, with the mine count as one.
 * Infinite if a step is too long to be told. Hints prefer cells near the last move, if told of it.
 */
export function mostCluesInHints(board: Board, staysNear: boolean): number {
  let game = newGame(board, USUAL_RULES);
  let near: Cell | null = null;
  let most = 0;
  const flags: Cell[] = [];
  while (game.status === 'playing') {
    const proof = findProof(withMines(positionOf(game), flags), { near });
    if (proof.length === 0) return Infinity;
    for (const step of proof) {
      if ('reasoning' in step && !step.reasoning) return Infinity;
      most = Math.max(most, step.clues.length + Number(step.rule === 'count'));
      flags.push(...step.mines);
    }
    for (const cell of proof.at(-1)!.safe) {
      game = play(game, { action: 'dig', cell });
      if (staysNear) near = cell;
    }
  }
  return most;
}
