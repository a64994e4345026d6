import type { Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import { MINES_LEFT } from '../clues';
import { settledBy, type Settled } from '../odds/odds';
import type { Step } from './step';
import { argue, isOneLine, type Refutation } from './argument';
import {
  clueAt,
  clueFinder,
  idsOf,
  remainingClues,
  withKnown,
  without,
  type RemainingClue,
} from './remainingClues';
import { earlierStepsFor, type Findings } from './earlierSteps';
import type { LocalStep } from './localSteps';
import { findSum, slackOf, type Sum } from './sum';

/** A `chain` or `count` step, with the reasoning behind it, or null if that is too long to tell. */
export interface DeepStep extends Step {
  readonly reasoning: Refutation | Sum | null;
}

/** A cell that can be settled, and clues enough to do it, the most dispensable last. */
interface Candidate {
  readonly target: Cell;
  readonly clues: readonly RemainingClue[];
}

/** Each candidate costs a query for each of its clues, and each finalist an argument as well. */
const MAX_CANDIDATES = 12;
const MAX_FINALISTS = 4;

/** Proofs that end in a `chain` step or, if there are none, in a `count` step. */
export function deepProofs(
  findings: Findings,
  targetsIn: (settled: Settled) => Cell[],
): (LocalStep | DeepStep)[][] {
  const position = withKnown(findings.position, findings.known);
  const clues = remainingClues(position);
  for (const withCount of [false, true]) {
    const settled = settledBy(position, idsOf(clues), withCount);
    const targets = targetsIn(settled);
    if (targets.length === 0) continue;
    const distinct = oneOfEachKind(clues, targets);
    const candidates = withCount
      ? distinct.slice(0, MAX_CANDIDATES).map((target) => countCandidate(position, clues, target))
      : chainCandidates(position, clues, distinct).slice(0, MAX_CANDIDATES);
    return candidates
      .map((candidate) => withoutSpareClues(position, candidate, withCount))
      .sort((one, other) => one.clues.length - other.clues.length)
      .slice(0, MAX_FINALISTS)
      .map((candidate) =>
        proofOf(findings, candidate, withCount, settled.mines.includes(candidate.target)),
      );
  }
  return [];
}

function settles(position: Position, { target, clues }: Candidate, withCount: boolean): boolean {
  const { safe, mines } = settledBy(position, idsOf(clues), withCount);
  return safe.includes(target) || mines.includes(target);
}

/** Widens a ring of clues around every target at once, and stops at the first that suffices. */
function chainCandidates(
  position: Position,
  all: readonly RemainingClue[],
  targets: readonly Cell[],
): Candidate[] {
  const touching = clueFinder(all);
  let candidates = targets.map((target) => ({ target, clues: touching([target]) }));
  for (;;) {
    candidates = candidates.map(({ target, clues }) => ({
      target,
      clues: [...new Set([...clues, ...touching(clues.flatMap(({ cells }) => cells))])],
    }));
    const enough = candidates.filter((candidate) => settles(position, candidate, false));
    if (enough.length > 0) return enough;
  }
}

/** Targets that touch just the same clues share one proof. */
function oneOfEachKind(all: readonly RemainingClue[], targets: readonly Cell[]): Cell[] {
  const touching = clueFinder(all);
  const kinds = targets.map((target) => idsOf(touching([target])).join());
  return targets.filter((_, index) => kinds.indexOf(kinds[index]) === index);
}

/** Clues that add up to the count make the plainest proof, so start from those if there are any. */
function countCandidate(
  position: Position,
  all: readonly RemainingClue[],
  target: Cell,
): Candidate {
  const count = clueAt(position, MINES_LEFT);
  const sum = sumFreeing([...all, count], target);
  const summed = sum && [...sum.needs, ...sum.limits].map(({ clue }) => clue);
  return { target, clues: summed?.filter((clue) => clue !== count) ?? all };
}

function withoutSpareClues(
  position: Position,
  candidate: Candidate,
  withCount: boolean,
): Candidate {
  return candidate.clues.reduceRight((kept, clue) => {
    const fewer = { ...kept, clues: kept.clues.filter((other) => other !== clue) };
    return settles(position, fewer, withCount) ? fewer : kept;
  }, candidate);
}

function proofOf(
  findings: Findings,
  candidate: Candidate,
  withCount: boolean,
  isMine: boolean,
): (LocalStep | DeepStep)[] {
  const { position } = findings;
  const clues = idsOf(candidate.clues);
  const ids = withCount ? [...clues, MINES_LEFT] : clues;
  const { steps, known } = earlierStepsFor(findings, ids, (known) =>
    settles(withKnown(position, known), candidate, withCount),
  );
  const remaining = ids.map((id) => clueAt(position, id, known));
  const argument = argue(remaining, candidate.target, isMine);
  const isPlain = argument && !withCount && isOneLine(argument);
  const sum = isPlain ? undefined : sumFreeing(remaining, candidate.target);
  const cells = sum ? freedBy(sum) : [candidate.target];
  const last: DeepStep = {
    rule: withCount ? 'count' : 'chain',
    clues,
    safe: isMine ? [] : cells,
    mines: isMine ? cells : [],
    reasoning: sum ?? argument ?? null,
  };
  return [...steps, last];
}

/** A sum that comes out exactly, and so leaves no mine for `target`. */
function sumFreeing(clues: readonly RemainingClue[], target: Cell): Sum | undefined {
  return findSum(clues, (sum) => slackOf(sum) === 0 && freedBy(sum).includes(target));
}

/** With no slack every limit is reached inside the region, so its clue's other cells are safe. */
function freedBy({ needs, limits }: Sum): Cell[] {
  const region = needs.flatMap(({ cells }) => cells);
  const outside = limits.flatMap(({ clue }) => without(clue.cells, region));
  return [...new Set(outside)].sort((one, other) => one - other);
}
