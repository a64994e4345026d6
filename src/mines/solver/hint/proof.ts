import type { Grade } from '../../rules/grade';
import type { Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import { settledBy } from '../odds/odds';
import { lengthOf } from './argument';
import { idsOf, remainingClues } from './remainingClues';
import { deepProofs, type DeepStep } from './deepSteps';
import { deduceLocally, findLocalProof } from './localProof';
import type { LocalStep } from './localSteps';
import { rankingOf, type Outcome, type Search } from './search';

export type ProofStep = LocalStep | DeepStep;

export function isLocal(step: ProofStep): step is LocalStep {
  return 'remaining' in step;
}

/** The steps that lead up to a last one, and then that step. Empty if there is no proof. */
export type Proof = readonly ProofStep[];

/**
 * The easiest proof that a cell is safe: the lowest grade, and within it the least reading.
 * No step in it is spare, and no clue in a step. The position must not contradict itself.
 */
export function findProof(position: Position, search: Search = {}): Proof {
  const { findings, proof } = findLocalProof(position, search);
  const { targetsIn, easiest } = rankingOf(position, search);
  return proof ?? easiest(deepProofs(findings, targetsIn), effortOf) ?? [];
}

/** The grade of the easiest proof about any of `goals`, at least one of which must be certain. */
export function gradeToSettle(position: Position, goals: readonly Cell[]): Grade {
  const settlesGoal = ({ safe, mines }: Outcome): boolean =>
    goals.some((goal) => safe.includes(goal) || mines.includes(goal));
  const { findings, endings } = deduceLocally(position, settlesGoal);
  if (endings.length > 0) return findings.grade;
  const clues = idsOf(remainingClues(position));
  return settlesGoal(settledBy(position, clues, false)) ? 'chain' : 'count';
}

/** Roughly how many lines a step takes to tell. */
function effortOf(step: ProofStep): number {
  if (isLocal(step)) return step.clues.length;
  if (!step.reasoning) return Number.MAX_SAFE_INTEGER;
  return 'contradiction' in step.reasoning ? lengthOf(step.reasoning) : step.clues.length + 3;
}
