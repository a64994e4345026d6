import type { Grade } from '../../rules/grade';
import type { Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import { clueAt, remainingClues, type RemainingClue } from './remainingClues';
import { earlierStepsFor, stepWith, type Findings } from './earlierSteps';
import { pairSteps, singleSteps, type LocalStep } from './localSteps';
import { rankingOf, type Search } from './search';
import { harder, learn, type Step } from './step';

/** The easiest proof in steps of one or two clues, if there is one, and what was found on the way. */
export function findLocalProof(
  position: Position,
  search: Search,
): { findings: Findings; proof?: LocalStep[] } {
  const { targetsIn, easiest } = rankingOf(position, search);
  const isEnding = (step?: Step): boolean => step !== undefined && targetsIn(step).length > 0;
  const { findings, endings } = deduceLocally(position, isEnding);
  const proofs = endings.map(({ clues }) => {
    const { steps, known } = earlierStepsFor(findings, clues, (known) =>
      isEnding(stepWith(findings, known, clues)),
    );
    return [...steps, stepWith(findings, known, clues)!];
  });
  return { findings, proof: easiest(proofs, ({ clues }) => clues.length) };
}

/** Settles cells by the easiest rule that still gives any, until some steps reach the goal. */
export function deduceLocally(
  position: Position,
  isEnding: (step: Step) => boolean,
): { findings: Findings; endings: LocalStep[] } {
  const known = new Map<Cell, boolean>();
  const steps: LocalStep[] = [];
  let grade: Grade = 'single';
  let clues = remainingClues(position);
  for (;;) {
    const found = easiestSteps(clues);
    grade = harder(grade, found[0]?.rule ?? 'overlap');
    const endings = found.filter(isEnding);
    if (endings.length > 0 || found.length === 0) {
      return { findings: { position, steps, known, grade }, endings };
    }
    for (const step of found) {
      // A cell just settled may leave one clue of a pair spare, so such a pair waits a round.
      const isStale = step.remaining.some(({ cells }) => cells.some((cell) => known.has(cell)));
      if (isStale && step.rule !== 'single') continue;
      steps.push(step);
      learn(known, step);
    }
    clues = clues
      .map(({ id }) => clueAt(position, id, known))
      .filter(({ cells }) => cells.length > 0);
  }
}

function easiestSteps(clues: readonly RemainingClue[]): LocalStep[] {
  const singles = singleSteps(clues);
  if (singles.length > 0) return singles;
  const pairs = pairSteps(clues);
  const subsets = pairs.filter(({ rule }) => rule === 'subset');
  return subsets.length > 0 ? subsets : pairs;
}
