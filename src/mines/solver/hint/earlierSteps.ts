import { GRADES, type Grade } from '../../rules/grade';
import type { Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import type { ClueId } from '../clues';
import { clueAt, type KnownMines } from './remainingClues';
import { localStep, type LocalStep } from './localSteps';

/** The steps that come before a proof's last step, and the mines that they settle. */
export interface EarlierSteps {
  readonly steps: readonly LocalStep[];
  readonly known: KnownMines;
}

/** What a search has to build on: the steps that settled mines, in order, and their top grade. */
export interface Findings extends EarlierSteps {
  readonly position: Position;
  readonly grade: Grade;
}

/** The step that `clues` give when only `known` is known, unless it is harder than the rest. */
export function stepWith(
  { position, grade }: Findings,
  known: KnownMines,
  clues: readonly ClueId[],
): LocalStep | undefined {
  const step = localStep(clues.map((id) => clueAt(position, id, known)));
  return step && GRADES.indexOf(step.rule) <= GRADES.indexOf(grade) ? step : undefined;
}

/** Drops from the findings every step that a last step, by `clues`, can do without. */
export function earlierStepsFor(
  findings: Findings,
  clues: readonly ClueId[],
  follows: (known: KnownMines) => boolean,
): EarlierSteps {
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
    const step = stepWith(findings, known, clues);
    for (const mine of step?.mines ?? []) known.add(mine);
    return step ?? [];
  });
  return { steps, known };
}

/** The steps that settle a mine of `clues`, and those that they in turn may rest on. */
function stepsBearingOn(
  { position, steps }: Findings,
  clues: readonly ClueId[],
): { bearing: readonly LocalStep[]; wanted: KnownMines } {
  const cellsOf = (ids: readonly ClueId[]): Cell[] =>
    ids.flatMap((id) => clueAt(position, id).cells);
  const wanted = new Set(cellsOf(clues));
  const bearing = steps.toReversed().filter(({ rule, clues, mines }) => {
    if (!mines.some((mine) => wanted.has(mine))) return false;
    if (rule !== 'single') for (const cell of cellsOf(clues)) wanted.add(cell);
    return true;
  });
  return { bearing: bearing.reverse(), wanted };
}

function minesFrom(findings: Findings, steps: readonly LocalStep[]): KnownMines {
  const known = new Set<Cell>();
  for (const step of steps) {
    // A clue that needs all of its hidden cells does so whatever else is known.
    const taken = step.rule === 'single' ? step : stepWith(findings, known, step.clues);
    for (const mine of taken?.mines ?? []) known.add(mine);
  }
  return known;
}
