import { cellName, type Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { findProof, type Proof } from '../solver/hint/proof';
import type { Search } from '../solver/hint/search';
import type { Step } from '../solver/step';
import { spell } from './sentence';
import { tellDeep } from './tellDeep';
import { tellLocal } from './tellLocal';
import { tellEach, type ToldStep } from './told';

export interface ExplainedStep extends Step {
  readonly text: string;
}

export function tell(start: Position, proof: Proof): ToldStep[] {
  return tellEach(start, proof, (position, step) =>
    'readings' in step ? tellLocal(position, step) : { lines: tellDeep(position, step) },
  );
}

/** The easiest proof of any grade, in words. It is empty if there is none. */
export function explain(position: Position, search?: Search): ToldStep[] {
  return tell(position, findProof(position, search));
}

/** A position's hint, for the command. It is empty if no cell is provably safe. */
export function explainedSteps(position: Position): ExplainedStep[] {
  const nameOf = (cell: Cell): string => cellName(position, cell);
  return explain(position).map(({ step: { rule, clues, safe, mines }, lines }) => ({
    rule,
    clues,
    safe,
    mines,
    text: lines.map((line) => spell(line, nameOf)).join('\n'),
  }));
}
