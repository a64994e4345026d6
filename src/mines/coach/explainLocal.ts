import { FLAG, type Position } from '../rules/position';
import { shownClue } from '../solver/clues';
import type { LocalStep } from '../solver/hint/localSteps';
import { without, type RemainingClue } from '../solver/hint/remainingClues';
import { say, type HintMessages } from './hintMessages';
import type { Line } from './hintPages';
import { clueName } from './message';

/** The lines of a step of one or two clues, in a position where known mines are flagged. */
export function explainLocal(position: Position, step: LocalStep): Line[] {
  if (step.rule === 'single') return [explainSingle(position, step)];
  return step.rule === 'subset' ? explainSubset(position, step) : explainOverlap(position, step);
}

/** A clue's name, how many mines it still needs, and how many of its mines are found. */
export function needOf(position: Position, { id, mines }: RemainingClue): HintMessages['needs'] {
  return { clue: clueName(position, id), mines, found: shownClue(position, id).mines - mines };
}

function explainSingle(position: Position, { remaining: [only] }: LocalStep): Line {
  const need = needOf(position, only);
  const { clue, mines, found } = need;
  const { cells } = only;
  if (mines + found === 0) {
    const isNumber = clue.kind === 'number';
    return [
      isNumber ? say('emptyCell', { cell: clue.cell, cells }) : say('emptyTotal', { clue, cells }),
    ];
  }
  if (found === 0) return [say('needsAllCells', { clue, cells })];
  if (mines > 0) return [say('needs', need), say('needsAllOtherCells', { clue, cells })];
  const others = shownClue(position, only.id).cells.filter((cell) => position.cells[cell] === FLAG);
  return [say('fullClue', { clue, mines: found, others, cells })];
}

function explainSubset(position: Position, { remaining, safe, mines }: LocalStep): Line[] {
  const [inner, outer] = safe.length > 0 ? remaining : remaining.toReversed();
  const { cells } = inner;
  const outerNeed = needOf(position, outer);
  const opening = [
    [say('needsAmong', { ...needOf(position, inner), cells })],
    [say('needs', outerNeed), say('hasThoseCells', { clue: outerNeed.clue, cells })],
  ];
  if (safe.length > 0)
    return [...opening, [say('thoseFillIt', { mines: inner.mines, cells: safe })]];
  return [
    ...opening,
    [say('thoseHoldOnly', { mines: inner.mines, cells: mines })],
    [say('soMines', { cells: mines })],
  ];
}

function explainOverlap(position: Position, { remaining, safe, mines }: LocalStep): Line[] {
  const [first, second] = remaining;
  const shared = without(first.cells, mines);
  const limit = needOf(position, second);
  return [
    [say('needsAmong', { ...needOf(position, first), cells: first.cells })],
    [say('sharedHoldOnly', { ...limit, cells: shared })],
    [say('soMinesAndRest', { cells: mines, mines: second.mines, others: shared })],
    [say('thatFills', { clue: limit.clue, cells: safe })],
  ];
}
