import { GRADES, type Grade } from '../../rules/grade';
import type { Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import type { ClueId, Known } from '../clues';
import { clueAt, settlesAlone } from './remainingClues';
import { localStep, type LocalStep } from './localSteps';
import { learn, type Step } from './step';

/** The steps that come before a proof's last step, and the cells that they settle. */
export interface EarlierSteps {
  readonly steps: readonly LocalStep[];
  readonly known: Known;
}

/** What a search has to build on: the steps that settled cells, in order, and their top grade. */
export interface Findings extends EarlierSteps {
  readonly position: Position;
  readonly grade: Grade;
}

/** The step that `clues` give when only `known` is known, unless it is harder than the rest. */
export function stepWith(
  { position, grade }: Findings,
  known: Known,
  clues: readonly ClueId[],
): LocalStep | undefined {
  const step = localStep(clues.map((id) => clueAt(position, id, known)));
  return step && GRADES.indexOf(step.rule) <= GRADES.indexOf(grade) ? step : undefined;
}

/** Whether a step's one clue settles its cells whatever else is known. */
export function standsAlone(position: Position, { rule, clues }: Step): boolean {
  return rule === 'single' && settlesAlone(clueAt(position, clues[0]));
}

/** Drops from the findings every step that a last step, by `clues`, can do without. */
export function earlierStepsFor(
  findings: Findings,
  clues: readonly ClueId[],
  follows: (known: Known) => boolean,
): EarlierSteps {
  const { bearing, wanted } = stepsBearingOn(findings, clues);
  const standing = new Set(bearing.filter((step) => standsAlone(findings.position, step)));
  function knownFrom(steps: readonly LocalStep[]): Known {
    const known = new Map<Cell, boolean>();
    for (const step of steps) {
      const taken = standing.has(step) ? step : stepWith(findings, known, step.clues);
      if (taken) learn(known, taken);
    }
    return known;
  }
  const use = (step: Step): number => settledIn(step).filter((cell) => wanted.has(cell)).length;
  const ease = (step: LocalStep): number => (standing.has(step) ? 0 : step.clues.length);
  // Try first to lose the hardest steps, then those that contribute least.
  const doubtful = bearing
    .toReversed()
    .sort((one, other) => ease(other) - ease(one) || use(one) - use(other));
  let kept = bearing;
  let knownCount = knownFrom(kept).size;
  for (const step of doubtful) {
    const fewer = kept.filter((other) => other !== step);
    const known = knownFrom(fewer);
    if (known.size < knownCount && !follows(known)) continue;
    kept = fewer;
    knownCount = known.size;
  }
  const known = new Map<Cell, boolean>();
  const steps = kept.flatMap(({ clues }) => {
    const step = stepWith(findings, known, clues);
    if (step) learn(known, step);
    return step ?? [];
  });
  return { steps, known };
}

function settledIn({ safe, mines }: Step): Cell[] {
  return [...safe, ...mines];
}

/** The steps that settle a cell of `clues`, and those that they in turn may rest on. */
function stepsBearingOn(
  { position, steps }: Findings,
  clues: readonly ClueId[],
): { bearing: readonly LocalStep[]; wanted: ReadonlySet<Cell> } {
  const cellsOf = (ids: readonly ClueId[]): Cell[] =>
    ids.flatMap((id) => clueAt(position, id).cells);
  const wanted = new Set(cellsOf(clues));
  const bearing = steps.toReversed().filter((step) => {
    if (!settledIn(step).some((cell) => wanted.has(cell))) return false;
    if (!standsAlone(position, step)) for (const cell of cellsOf(step.clues)) wanted.add(cell);
    return true;
  });
  return { bearing: bearing.reverse(), wanted };
}
