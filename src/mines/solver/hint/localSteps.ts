import type { Step } from '../step';
import { clueFinder, standsAlone, without, type Clue } from './clue';

/** A step of one or two numbers. Of two, the first is the one that needs more of its own cells. */
export interface LocalStep extends Step {
  readonly readings: readonly Clue[];
}

/** What one clue settles, or what two settle together, if anything. */
export function localStep(readings: readonly Clue[]): LocalStep | undefined {
  const clues = readings.map(({ cell }) => cell);
  const [first, second] = readings;
  if (readings.length === 1) {
    if (!standsAlone(first)) return undefined;
    const [safe, mines] = first.need === 0 ? [first.hidden, []] : [[], first.hidden];
    return { rule: 'single', clues, readings, safe, mines };
  }
  // The second clue caps the mines in the shared cells. If the first is then just satisfied by
  // all of its own cells, those are mines, and the shared cells leave the second none to spare.
  const mines = without(first.hidden, second.hidden);
  if (first.need - second.need !== mines.length) return undefined;
  const safe = without(second.hidden, first.hidden);
  if (safe.length + mines.length === 0) return undefined;
  const rule = safe.length > 0 && mines.length > 0 ? 'overlap' : 'subset';
  return { rule, clues, readings, safe, mines };
}

export function singleSteps(clues: readonly Clue[]): LocalStep[] {
  return clues.flatMap((clue) => localStep([clue]) ?? []);
}

/** The steps that take two clues, neither of which would do alone. */
export function pairSteps(clues: readonly Clue[]): LocalStep[] {
  const undecided = clues.filter((clue) => !standsAlone(clue));
  const touching = clueFinder(undecided);
  return undecided.flatMap((first) =>
    touching(first.hidden).flatMap((second) => localStep([first, second]) ?? []),
  );
}
