import type { Position } from '../rules/position';
import { withMines } from '../solver/hint/clue';
import type { ProofStep } from '../solver/hint/proof';
import type { Pattern } from './patterns';
import type { Sentence } from './sentence';

export interface Words {
  readonly lines: readonly Sentence[];
  readonly pattern?: Pattern;
}

export interface ToldStep extends Words {
  readonly step: ProofStep;
  /** The position as the step finds it, with the mines of earlier steps flagged. */
  readonly position: Position;
}

/** Puts each step of a proof into words, in the position that the steps before it leave. */
export function tellEach<Each extends ProofStep>(
  start: Position,
  proof: readonly Each[],
  wordsFor: (position: Position, step: Each) => Words,
): ToldStep[] {
  let next = start;
  return proof.map((step) => {
    const position = next;
    next = withMines(position, step.mines);
    return { step, position, ...wordsFor(position, step) };
  });
}
