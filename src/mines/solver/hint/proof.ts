import { GRADES, type Grade } from '../../rules/grade';
import { distance, type Cell } from '../../rules/grid';
import type { Position } from '../../rules/position';
import { settledBy } from '../odds/odds';
import type { Step } from '../step';
import { lengthOf } from './argument';
import { clueAt, cluesOf, type Clue } from './clue';
import { deepProofs, type DeepStep } from './deepSteps';
import { groundworkFor, retake, type Findings } from './groundwork';
import { pairSteps, singleSteps, type LocalStep } from './localSteps';

export type ProofStep = LocalStep | DeepStep;

/** Steps that settle mines, and last the step that they lead to. Empty if there is no proof. */
export type Proof = readonly ProofStep[];

export interface Search {
  /** Of equally easy proofs, take the one that ends nearest here, not the first in reading order. */
  readonly near?: Cell | null;
  /** Settle one of these cells, as safe or as a mine, and not just any safe cell. */
  readonly goals?: readonly Cell[];
}

type Outcome = Pick<Step, 'safe' | 'mines'>;

/**
 * The easiest proof that a cell is safe: the lowest grade, and within it the least reading.
 * No step in it is spare, and no clue in a step. The position must not contradict itself.
 */
export function findProof(position: Position, { near = null, goals }: Search = {}): Proof {
  const remoteness = (cell: Cell): number =>
    near === null ? cell : distance(position, near, cell);
  const targetsIn = ({ safe, mines }: Outcome): Cell[] =>
    (goals ? [...safe, ...mines].filter((cell) => goals.includes(cell)) : [...safe]).sort(
      (one, other) => remoteness(one) - remoteness(other),
    );

  const { findings, endings } = deduceLocally(position, (step) => targetsIn(step).length > 0);
  const proofs =
    endings.length === 0
      ? deepProofs(findings, targetsIn)
      : endings.map(({ clues }) => {
          const { steps, known } = groundworkFor(findings, clues, (known) => {
            const step = retake(findings, known, clues);
            return step !== undefined && targetsIn(step).length > 0;
          });
          return [...steps, retake(findings, known, clues)!];
        });
  const ranked = proofs
    .map((proof) => ({ proof, effort: effortOf(proof), target: targetsIn(proof.at(-1)!)[0] }))
    .sort(
      (one, other) =>
        one.effort - other.effort || remoteness(one.target) - remoteness(other.target),
    );
  return ranked[0]?.proof ?? [];
}

/** The grade of the easiest proof about any of `goals`, at least one of which must be certain. */
export function gradeToSettle(position: Position, goals: readonly Cell[]): Grade {
  const settlesGoal = ({ safe, mines }: Outcome): boolean =>
    goals.some((goal) => safe.includes(goal) || mines.includes(goal));
  const { findings, endings } = deduceLocally(position, settlesGoal);
  if (endings.length > 0) return findings.grade;
  const clues = cluesOf(position).map(({ cell }) => cell);
  return settlesGoal(settledBy(position, clues, false)) ? 'chain' : 'count';
}

/** A proof's hardest step: the last of them, if several are as hard. */
export function cruxOf(proof: Proof): ProofStep {
  return proof.reduce((crux, step) => (harder(crux.rule, step.rule) === step.rule ? step : crux));
}

function harder(one: Grade, other: Grade): Grade {
  return GRADES.indexOf(one) > GRADES.indexOf(other) ? one : other;
}

/** Settles mines by the easiest rule that still gives any, until some steps reach the goal. */
function deduceLocally(
  position: Position,
  isEnding: (step: Step) => boolean,
): { findings: Findings; endings: LocalStep[] } {
  const known = new Set<Cell>();
  const steps: LocalStep[] = [];
  let grade: Grade = 'single';
  let clues = cluesOf(position, known);
  for (;;) {
    const found = easiestSteps(clues, (step) => step.mines.length > 0 || isEnding(step));
    grade = harder(grade, found[0]?.rule ?? 'overlap');
    const endings = found.filter(isEnding);
    if (endings.length > 0 || found.length === 0) {
      return { findings: { position, steps, known, grade }, endings };
    }
    for (const step of found) {
      // A mine just found may leave one clue of a pair spare, so such a pair waits a round.
      const isStale = step.readings.some(({ hidden }) => hidden.some((cell) => known.has(cell)));
      if (isStale && step.rule !== 'single') continue;
      steps.push(step);
      for (const mine of step.mines) known.add(mine);
    }
    clues = clues
      .map(({ cell }) => clueAt(position, cell, known))
      .filter(({ hidden }) => hidden.length > 0);
  }
}

function easiestSteps(clues: readonly Clue[], isUseful: (step: Step) => boolean): LocalStep[] {
  const singles = singleSteps(clues).filter(isUseful);
  if (singles.length > 0) return singles;
  const pairs = pairSteps(clues).filter(isUseful);
  const subsets = pairs.filter(({ rule }) => rule === 'subset');
  return subsets.length > 0 ? subsets : pairs;
}

/** Roughly how many lines a proof takes to tell. */
function effortOf(proof: Proof): number {
  const efforts = proof.map((step) => {
    if ('readings' in step) return step.clues.length;
    if (!step.reasoning) return Number.MAX_SAFE_INTEGER;
    return 'clash' in step.reasoning ? lengthOf(step.reasoning) : step.clues.length + 3;
  });
  return efforts.reduce((total, effort) => total + effort);
}
