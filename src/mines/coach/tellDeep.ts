import { counted, listed } from '../../lib/format';
import type { Position } from '../rules/position';
import type { Forced, Refutation } from '../solver/hint/argument';
import { clueAt, MINES_LEFT, type Clue } from '../solver/hint/clue';
import type { DeepStep } from '../solver/hint/deepSteps';
import type { Sentence } from './sentence';
import { tellExactSum, tellFailedSum } from './tellSum';
import { capitalised, clueName, minesInWords, names, verdictOn } from './wording';

/** The lines of a `chain` or `count` step, in a position where known mines are flagged. */
export function tellDeep(position: Position, step: DeepStep): Sentence[] {
  const { reasoning, clues, safe, mines } = step;
  const { need: left } = clueAt(position, MINES_LEFT);
  const conclusion = `So ${verdictOn([...safe, ...mines], mines.length > 0)}.`;
  const lines = step.rule === 'count' ? [tellCount(position, left)] : [];
  if (!reasoning) {
    const numbers = listed(clues.map((cell) => clueName(position, cell)));
    lines.push(
      `There are too many cases to list here. Try the ways to fill ${numbers}.`,
      `Each way that puts ${mines.length > 0 ? 'no' : 'a'} mine at ${names([...safe, ...mines])} fails.`,
    );
  } else if ('clash' in reasoning) lines.push(...tellRefutation(position, reasoning, false));
  else lines.push(...tellExactSum(position, reasoning));
  return [...lines, conclusion].map(capitalised);
}

function tellCount({ mineCount }: Position, left: number): Sentence {
  const all = `The board has ${counted(mineCount, 'mine')}`;
  const found = mineCount - left;
  if (found === 0) return `${all}, and none is found yet.`;
  return `${all} and ${found} ${found === 1 ? 'is' : 'are'} found: ${mineCount} − ${found} = ${left} left.`;
}

/** `isCase` is for a supposition made inside another. The conclusion of the outermost is left out. */
function tellRefutation(position: Position, refutation: Refutation, isCase: boolean): Sentence[] {
  const { cells, mine, inferences, clash } = refutation;
  const first = inferences.at(0) ?? clash;
  const runsOn = !isCase && !('clash' in first) && !('needs' in first);
  const supposition = verdictOn(cells, !mine, 'were');
  const lines = runsOn
    ? []
    : [isCase ? `Suppose also that ${supposition}.` : `Suppose ${supposition}.`];
  const lead = (word: string): string => (lines.length === 0 ? `If ${supposition},` : word);
  for (const next of inferences) {
    if ('clash' in next) lines.push(...tellRefutation(position, next, true));
    else lines.push(`${lead('Then')} ${tellForced(position, next)}`);
  }
  if ('needs' in clash) lines.push(...tellFailedSum(position, clash));
  else lines.push(`${lead('But then')} ${tellClash(position, clash)}`);
  return isCase ? [...lines, `That case fails, so ${verdictOn(cells, mine, 'would be')}.`] : lines;
}

function tellForced(position: Position, { clue, cells, mine }: Forced): Sentence {
  const result = verdictOn(cells, mine, 'would be');
  if (clue === MINES_LEFT) {
    return `${mine ? 'the mines left would need every cell' : 'no mine would be left'}, so ${result}.`;
  }
  const name = clueName(position, clue);
  return mine
    ? `${name} would need ${cells.length === 1 ? 'a mine' : 'mines'} at ${names(cells)}.`
    : `${name} would be full, so ${result}.`;
}

function tellClash(position: Position, { cell, need, hidden }: Clue): Sentence {
  if (cell === MINES_LEFT) {
    return need < 0
      ? `the board would have ${minesInWords(-need)} too many.`
      : `${counted(need, 'mine')} would be left, with ${hidden.length > 0 ? `only ${counted(hidden.length, 'cell')}` : 'nowhere'} to go${hidden.length > 0 ? ' in' : ''}.`;
  }
  const reach = position.cells[cell] - need + (need < 0 ? 0 : hidden.length);
  const name = clueName(position, cell);
  if (need < 0) return `${name} would touch ${minesInWords(reach)}, which is too many.`;
  return reach === 0
    ? `${name} would have nowhere left for a mine.`
    : `${name} could reach only ${minesInWords(reach)}, which is too few.`;
}
