import type { Position } from '../rules/position';
import { findProof, isLocal, type Proof, type ProofStep } from '../solver/hint/proof';
import { withMines } from '../solver/hint/remainingClues';
import type { Search } from '../solver/hint/search';
import { explainDeep } from './explainDeep';
import { explainLocal } from './explainLocal';
import { say } from './hintMessages';
import type { Line } from './hintPages';
import { patternOf, type Pattern } from './patterns';

export interface ExplainedStep {
  readonly step: ProofStep;
  /** The position as the step finds it, with the mines of earlier steps flagged. */
  readonly position: Position;
  readonly lines: readonly Line[];
  readonly pattern?: Pattern;
}

/** The easiest proof, with the messages of each step. It is empty if there is none. */
export function explain(position: Position, search?: Search): ExplainedStep[] {
  return explainProof(position, findProof(position, search));
}

export function explainProof(start: Position, proof: Proof): ExplainedStep[] {
  let next = start;
  return proof.map((step) => {
    const position = next;
    next = withMines(position, step.mines);
    if (!isLocal(step)) return { step, position, lines: explainDeep(position, step) };
    const lines = explainLocal(position, step);
    const pattern = patternOf(position, step);
    if (pattern) lines.push([say('pattern', pattern)]);
    return { step, position, lines, pattern };
  });
}
