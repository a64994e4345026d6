import { listed } from '../../lib/format';
import type { Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { mention, type Sentence } from './sentence';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** A longer list of names is harder to follow than the marks on the board. */
export const MAX_NAMES = 8;

/** Amounts are words, so that a digit in a sentence is always a number on the board. */
export function inWords(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}

/** "one mine", "two more mines". */
export function minesInWords(count: number, more = false): string {
  return `${inWords(count)} ${more ? 'more ' : ''}${count === 1 ? 'mine' : 'mines'}`;
}

export function names(cells: readonly Cell[], joiner = 'and'): Sentence {
  if (cells.length <= MAX_NAMES) return listed(cells.map(mention), joiner);
  return `${mention(cells[0])} and ${cells.length - 1} other cells`;
}

/** "the 2 at C3". */
export function clueName({ cells }: Position, cell: Cell): Sentence {
  return `the ${cells[cell]} at ${mention(cell)}`;
}

/** Where some mines must lie: "in A1 or B1", "among A1, B1 and C1". */
export function somewhereIn(cells: readonly Cell[], mineCount: number): Sentence {
  if (cells.length === mineCount) return `at ${names(cells)}`;
  return mineCount === 1 ? `in ${names(cells, 'or')}` : `among ${names(cells)}`;
}

/** "A1 is safe", "A1 and B1 are mines"; or, with a verb such as "would be", "A1 would be a mine". */
export function verdictOn(cells: readonly Cell[], mine: boolean, verb?: string): Sentence {
  const one = cells.length === 1;
  const state = mine ? (one ? 'a mine' : 'mines') : 'safe';
  return `${names(cells)} ${verb ?? (one ? 'is' : 'are')} ${state}`;
}

export function capitalised(sentence: Sentence): Sentence {
  return sentence[0].toUpperCase() + sentence.slice(1);
}
