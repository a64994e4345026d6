import { neighbours } from '../rules/field';
import { FLAG, type Position } from '../rules/position';
import { without, type Clue } from '../solver/hint/clue';
import type { LocalStep } from '../solver/hint/localSteps';
import { patternOf } from './patterns';
import { mention, type Sentence } from './sentence';
import type { Words } from './told';
import {
  capitalised,
  clueName,
  inWords,
  minesInWords,
  names,
  somewhereIn,
  verdictOn,
} from './wording';

/** The sentences for a step of one or two numbers, in a position where known mines are flagged. */
export function tellLocal(position: Position, step: LocalStep): Words {
  if (step.rule === 'single') return { lines: [tellSingle(position, step)] };
  const lines = step.rule === 'subset' ? tellSubset(position, step) : tellOverlap(position, step);
  const pattern = patternOf(position, step);
  if (!pattern) return { lines };
  const part = pattern.cells.length > 2 ? 'part of ' : '';
  const reduced = pattern.isReduced ? ', once known mines are taken off the numbers' : '';
  return { pattern, lines: [...lines, `This is ${part}the ${pattern.name} pattern${reduced}.`] };
}

/** "The 1 at A1 needs one mine", or "The 3 at A1 has two mines and needs one more". */
function needs(position: Position, { cell, need }: Clue): Sentence {
  const name = capitalised(clueName(position, cell));
  const found = position.cells[cell] - need;
  if (found === 0) return `${name} needs ${minesInWords(need)}`;
  return `${name} has ${minesInWords(found)} and needs ${inWords(need)} more`;
}

function cellsInWords(count: number, kind: string): string {
  return `${inWords(count)} ${kind} ${count === 1 ? 'cell' : 'cells'}`;
}

function tellSingle(position: Position, { readings: [clue], safe, mines }: LocalStep): Sentence {
  const name = capitalised(clueName(position, clue.cell));
  const number = position.cells[clue.cell];
  const result = safe.length > 0 ? verdictOn(safe, false) : verdictOn(mines, true);
  if (number === 0) return `${mention(clue.cell)} is empty: it touches no mines, so ${result}.`;
  if (safe.length > 0) {
    const found = neighbours(position, clue.cell).filter((cell) => position.cells[cell] === FLAG);
    const its = number === 1 ? 'mine' : minesInWords(number);
    return `${name} already has its ${its}, at ${names(found)}, so ${result}.`;
  }
  if (clue.need === number) {
    return `${name} touches only ${cellsInWords(number, 'hidden')}, so ${result}.`;
  }
  const cells = cellsInWords(clue.need, 'other hidden');
  return `${needs(position, clue)}. It touches only ${cells}, so ${result}.`;
}

function tellSubset(position: Position, { readings, safe, mines }: LocalStep): Sentence[] {
  const [inner, outer] = safe.length > 0 ? readings : readings.toReversed();
  const all = inner.hidden.length === 2 ? 'both' : 'all';
  const opening = [
    `${needs(position, inner)}, ${somewhereIn(inner.hidden, inner.need)}.`,
    `${needs(position, outer)}. It touches ${all} of those cells.`,
  ];
  if (safe.length > 0) {
    const those = inner.need === 1 ? 'That mine is' : 'Those mines are';
    return [...opening, `${those} all that it needs, so ${verdictOn(safe, false)}.`];
  }
  return [
    ...opening,
    `They hold only ${minesInWords(inner.need)}, and it has just ${cellsInWords(mines.length, 'other hidden')}.`,
    `So ${verdictOn(mines, true)}.`,
  ];
}

function tellOverlap(position: Position, { readings, safe, mines }: LocalStep): Sentence[] {
  const [first, second] = readings;
  const { cell, need } = second;
  const shared = without(first.hidden, mines);
  const name = clueName(position, cell);
  const which = position.cells[cell] > need ? `, which needs just ${inWords(need)} more` : '';
  const others = need === 1 ? 'mine is' : `${inWords(need)} are`;
  return [
    `${needs(position, first)}, ${somewhereIn(first.hidden, first.need)}.`,
    `${names(shared)} can hold only ${inWords(need)}, because they touch ${name}${which}.`,
    `So ${verdictOn(mines, true)}, and the other ${others} ${somewhereIn(shared, need)}.`,
    `That fills ${name}, so ${verdictOn(safe, false)}.`,
  ];
}
