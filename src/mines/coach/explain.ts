import { cellName, type Cell } from '../rules/grid';
import type { Position } from '../rules/position';
import { withMines } from '../solver/hint/clue';
import { findProof, type Proof, type ProofStep } from '../solver/hint/proof';
import type { Step } from '../solver/step';
import { patternOf, type Pattern } from './patterns';
import { spell, type Sentence } from './sentence';
import { tellDeep } from './tellDeep';
import { tellLocal } from './tellLocal';

export interface ToldStep {
  readonly step: ProofStep;
  readonly lines: readonly Sentence[];
  readonly pattern?: Pattern;
  /** The position as the step finds it, with the mines of earlier steps flagged. */
  readonly position: Position;
}

export interface ExplainedStep extends Step {
  readonly text: string;
}

/** Puts each step of a proof into words. */
export function tell(start: Position, proof: Proof): ToldStep[] {
  let next = start;
  return proof.map((step) => {
    const position = next;
    next = withMines(position, step.mines);
    if (!('readings' in step)) return { step, position, lines: tellDeep(position, step) };
    const pattern = patternOf(position, step);
    return { step, position, pattern, lines: tellLocal(position, step, pattern) };
  });
}

/** A position's hint, for the command. It is empty if no cell is provably safe. */
export function explainedSteps(position: Position): ExplainedStep[] {
  const nameOf = (cell: Cell): string => cellName(position, cell);
  return tell(position, findProof(position)).map(
    ({ step: { rule, clues, safe, mines }, lines }) => ({
      rule,
      clues,
      safe,
      mines,
      text: lines.map((line) => spell(line, nameOf)).join('\n'),
    }),
  );
}
