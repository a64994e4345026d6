import { GRADES, type Grade } from '../../rules/grade';
import type { Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import { clueAt, type Known } from './clue';
import { localStep, type LocalStep } from './localSteps';

/** The steps that come before a proof's last step, and the mines that they settle. */
export interface Groundwork {
  readonly steps: readonly LocalStep[];
  readonly known: Known;
}

/** What a search has to build on: the steps that settled mines, in order, and their top grade. */
export interface Findings extends Groundwork {
  readonly position: Position;
  readonly grade: Grade;
}

/** The step that `clues` give when only `known` is known, unless it is harder than the rest. */
export function retake(
  { position, grade }: Findings,
  known: Known,
  clues: readonly Cell[],
): LocalStep | undefined {
  const step = localStep(clues.map((cell) => clueAt(position, cell, known)));
  return step && GRADES.indexOf(step.rule) <= GRADES.indexOf(grade) ? step : undefined;
}

/** Drops from the findings every step that a last step, by `clues`, can do without. */
export function groundworkFor(
  findings: Findings,
  clues: readonly Cell[],
  follows: (known: Known) => boolean,
): Groundwork {
  const { bearing, wanted } = stepsBearingOn(findings, clues);
  const use = ({ mines }: LocalStep): number => mines.filter((mine) => wanted.has(mine)).length;
  // Try first to lose the hardest steps, then those that contribute least.
  const doubtful = bearing
    .toReversed()
    .sort((one, other) => other.clues.length - one.clues.length || use(one) - use(other));
  let kept = bearing;
  let mineCount = minesFrom(findings, kept).size;
  for (const step of doubtful) {
    const fewer = kept.filter((other) => other !== step);
    const known = minesFrom(findings, fewer);
    if (known.size < mineCount && !follows(known)) continue;
    kept = fewer;
    mineCount = known.size;
  }
  const known = new Set<Cell>();
  const steps = kept.flatMap(({ clues }) => {
    const step = retake(findings, known, clues);
    for (const mine of step?.mines ?? []) known.add(mine);
    return step ?? [];
  });
  return { steps, known };
}

/** The steps that settle a mine next to `clues`, and those that they in turn may rest on. */
function stepsBearingOn(
  { position, steps }: Findings,
  clues: readonly Cell[],
): { bearing: readonly LocalStep[]; wanted: Known } {
  const cellsOf = (cells: readonly Cell[]): Cell[] =>
    cells.flatMap((cell) => clueAt(position, cell).hidden);
  const wanted = new Set(cellsOf(clues));
  const bearing = steps.toReversed().filter(({ rule, clues, mines }) => {
    if (!mines.some((mine) => wanted.has(mine))) return false;
    if (rule !== 'single') for (const cell of cellsOf(clues)) wanted.add(cell);
    return true;
  });
  return { bearing: bearing.reverse(), wanted };
}

function minesFrom(findings: Findings, steps: readonly LocalStep[]): Known {
  const known = new Set<Cell>();
  for (const step of steps) {
    // A number that needs all of its hidden cells does so whatever else is known.
    const taken = step.rule === 'single' ? step : retake(findings, known, step.clues);
    for (const mine of taken?.mines ?? []) known.add(mine);
  }
  return known;
}
