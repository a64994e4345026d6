import type { Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import { settledBy, type Settled } from '../odds/odds';
import type { Step } from '../step';
import { argue, isOneLine, type Refutation } from './argument';
import { clueAt, clueFinder, cluesOf, MINES_LEFT, withMines, without, type Clue } from './clue';
import { groundworkFor, type Findings } from './groundwork';
import type { LocalStep } from './localSteps';
import { findTally, slackOf, type Tally } from './tally';

/** A `chain` or `count` step, with the reasoning behind it, or null if that is too long to tell. */
export interface DeepStep extends Step {
  readonly reasoning: Refutation | Tally | null;
}

/** A cell that can be settled, and clues enough to do it, the most dispensable last. */
interface Lead {
  readonly target: Cell;
  readonly clues: readonly Clue[];
}

/** Each lead costs a query for each of its clues, and each finalist an argument as well. */
const MAX_LEADS = 12;
const MAX_FINALISTS = 4;

/** Proofs that end in a `chain` step or, if there are none, in a `count` step. */
export function deepProofs(
  findings: Findings,
  targetsIn: (settled: Settled) => Cell[],
): (LocalStep | DeepStep)[][] {
  const position = withMines(findings.position, findings.known);
  const clues = cluesOf(position);
  for (const withCount of [false, true]) {
    const settled = settledBy(position, cellsOf(clues), withCount);
    const targets = targetsIn(settled);
    if (targets.length === 0) continue;
    const distinct = oneOfEachKind(clues, targets);
    const leads = withCount
      ? distinct.slice(0, MAX_LEADS).map((target) => countLead(position, clues, target))
      : chainLeads(position, clues, distinct).slice(0, MAX_LEADS);
    return leads
      .map((lead) => withoutSpareClues(position, lead, withCount))
      .sort((one, other) => one.clues.length - other.clues.length)
      .slice(0, MAX_FINALISTS)
      .map((lead) => proofOf(findings, lead, withCount, settled.mines.includes(lead.target)));
  }
  return [];
}

function cellsOf(clues: readonly Clue[]): Cell[] {
  return clues.map(({ cell }) => cell);
}

function settles(position: Position, { target, clues }: Lead, withCount: boolean): boolean {
  const { safe, mines } = settledBy(position, cellsOf(clues), withCount);
  return safe.includes(target) || mines.includes(target);
}

/** Widens a ring of clues around every target at once, and stops at the first that suffices. */
function chainLeads(position: Position, all: readonly Clue[], targets: readonly Cell[]): Lead[] {
  const touching = clueFinder(all);
  let leads = targets.map((target) => ({ target, clues: touching([target]) }));
  for (;;) {
    leads = leads.map(({ target, clues }) => ({
      target,
      clues: [...new Set([...clues, ...touching(clues.flatMap(({ hidden }) => hidden))])],
    }));
    const enough = leads.filter((lead) => settles(position, lead, false));
    if (enough.length > 0) return enough;
  }
}

/** Targets that touch just the same clues share one proof. */
function oneOfEachKind(all: readonly Clue[], targets: readonly Cell[]): Cell[] {
  const touching = clueFinder(all);
  const kinds = targets.map((target) => cellsOf(touching([target])).join());
  return targets.filter((_, index) => kinds.indexOf(kinds[index]) === index);
}

/** Clues that add up to the count make the plainest proof, so start from those if there are any. */
function countLead(position: Position, all: readonly Clue[], target: Cell): Lead {
  const count = clueAt(position, MINES_LEFT);
  const sum = sumFreeing([...all, count], target);
  const summed = sum && [...sum.needs, ...sum.limits].map(({ clue }) => clue);
  return { target, clues: summed?.filter((clue) => clue !== count) ?? all };
}

function withoutSpareClues(position: Position, lead: Lead, withCount: boolean): Lead {
  return lead.clues.reduceRight((kept, clue) => {
    const fewer = { ...kept, clues: kept.clues.filter((other) => other !== clue) };
    return settles(position, fewer, withCount) ? fewer : kept;
  }, lead);
}

function proofOf(
  findings: Findings,
  lead: Lead,
  withCount: boolean,
  isMine: boolean,
): (LocalStep | DeepStep)[] {
  const { position } = findings;
  const clues = cellsOf(lead.clues);
  const sources = withCount ? [...clues, MINES_LEFT] : clues;
  const { steps, known } = groundworkFor(findings, sources, (known) =>
    settles(withMines(position, known), lead, withCount),
  );
  const readings = sources.map((cell) => clueAt(position, cell, known));
  const argument = argue(readings, lead.target, isMine);
  const isPlain = argument && !withCount && isOneLine(argument);
  const sum = isPlain ? undefined : sumFreeing(readings, lead.target);
  const cells = sum ? freedBy(sum) : [lead.target];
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
function sumFreeing(clues: readonly Clue[], target: Cell): Tally | undefined {
  return findTally(clues, (tally) => slackOf(tally) === 0 && freedBy(tally).includes(target));
}

/** With no slack every limit is reached inside the region, so its clue's other cells are safe. */
function freedBy({ needs, limits }: Tally): Cell[] {
  const region = needs.flatMap(({ cells }) => cells);
  const outside = limits.flatMap(({ clue }) => without(clue.hidden, region));
  return [...new Set(outside)].sort((one, other) => one - other);
}
