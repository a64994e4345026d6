import { GRADES, type Grade } from '../../rules/grade';
import type { Cell } from '../../rules/field';
import type { ClueId } from '../clues';

/** One deduction: by `rule`, `clues` settle the cells in `safe` and `mines`. */
export interface Step {
  readonly rule: Grade;
  readonly clues: readonly ClueId[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
}

/** Adds what a step settles to what is known. */
export function learn(
  known: Map<Cell, boolean>,
  { safe, mines }: Pick<Step, 'safe' | 'mines'>,
): Map<Cell, boolean> {
  for (const cell of safe) known.set(cell, false);
  for (const cell of mines) known.set(cell, true);
  return known;
}

export function harder(one: Grade, other: Grade): Grade {
  return GRADES.indexOf(one) > GRADES.indexOf(other) ? one : other;
}

/** A proof's hardest step: the last of them, if several are as hard. */
export function hardestStep<Each extends Step>(proof: readonly Each[]): Each {
  return proof.reduce((hardest, step) =>
    harder(hardest.rule, step.rule) === step.rule ? step : hardest,
  );
}
