import { deduce } from '../deductions';
import type { Step } from './step';
import { clueFinder, idsOf, settlesAlone, type RemainingClue } from './remainingClues';

/** A step of one or two clues. Of two, the first is the one that needs more of its own cells. */
export interface LocalStep extends Step {
  /** Its clues, as the step finds them. */
  readonly remaining: readonly RemainingClue[];
}

/** What one clue settles, or what two settle together, if anything. */
export function localStep(remaining: readonly RemainingClue[]): LocalStep | undefined {
  const deduction = deduce(remaining[0], remaining.at(1));
  if (!deduction) return undefined;
  // A spread here would double the time that it takes to grade a game.
  const { rule, safe, mines } = deduction;
  return { rule, safe, mines, clues: idsOf(remaining), remaining };
}

export function singleSteps(clues: readonly RemainingClue[]): LocalStep[] {
  return clues.flatMap((clue) => localStep([clue]) ?? []);
}

/** The steps that take two clues, neither of which would do alone. */
export function pairSteps(clues: readonly RemainingClue[]): LocalStep[] {
  const undecided = clues.filter((clue) => !settlesAlone(clue));
  const touching = clueFinder(undecided);
  return undecided.flatMap((first) =>
    touching(first.cells).flatMap((second) => localStep([first, second]) ?? []),
  );
}
