// What the wording of every message is made with: names for its cells and clues, and amounts.
import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { listText, percentText } from '../../i18n/intl';
import type { Wording } from '../../i18n/wording';
import { percentOf } from '../coach/chance';
import type { ClueName, Message, Subjects } from '../coach/message';
import { columnName, type Cell } from '../rules/field';

/** Names follow the board as it is shown, and the device can turn while a sentence is up. */
export type CellNamer = (cell: Cell) => string;

/** What a sentence can interpolate, for each of a message's values that is not shown as it is. */
interface Names {
  cell: { cell: string };
  /** "A1 and B1", "A1 or B1", and how many they are. */
  cells: { cells: string; anyCell: string; count: number };
  others: { others: string; anyOther: string };
  /** `kind` chooses the verb: a number touches its cells, and a total has them. */
  clue: { clue: string; kind: 'number' | 'total' };
  /** `kind` is `total` if any of them is one. */
  clues: { clues: string; clueCount: number; kind: 'number' | 'total' };
  mines: { mines: number; amount: string };
  chance: { chance: string };
}

type NamesFor<Values, Key extends keyof Names> = Key extends keyof Values ? Names[Key] : unknown;

type Named<Values> = Omit<Values, keyof Names> &
  NamesFor<Values, 'cell'> &
  NamesFor<Values, 'cells'> &
  NamesFor<Values, 'others'> &
  NamesFor<Values, 'clue'> &
  NamesFor<Values, 'clues'> &
  NamesFor<Values, 'mines'> &
  NamesFor<Values, 'chance'>;

/** A sentence for each of some messages, so that tsc finds one that has none. */
export type MessageWording<Messages> = Wording<{ [Id in keyof Messages]: Named<Messages[Id]> }>;

/** A longer list of names is harder to follow than the marks on the board. */
export const MAX_NAMES = 8;

export function messageText<Messages>(
  wording: MessageWording<Messages>,
  { id, values }: Message<Messages>,
  nameOf: CellNamer,
): string {
  const text = wording[id]({ ...values, ...namesFor(values ?? {}, nameOf) } as never);
  // A sentence may begin with a clue's name, such as "the 2 at C3".
  return text.charAt(0).toLocaleUpperCase(i18n.locale) + text.slice(1);
}

function namesFor(
  values: Subjects & { mines?: number; chance?: number },
  nameOf: CellNamer,
): object {
  const { cell, cells, others, clue, clues = clue && [clue], mines, chance } = values;
  const clueList = clues && listText(clues.map((each) => clueText(each, nameOf)));
  return {
    cell: cell === undefined ? undefined : nameOf(cell),
    cells: cells && cellsText(cells, 'and', nameOf),
    anyCell: cells && cellsText(cells, 'or', nameOf),
    count: cells?.length,
    others: others && cellsText(others, 'and', nameOf),
    anyOther: others && cellsText(others, 'or', nameOf),
    clue: clueList,
    clues: clueList,
    clueCount: clues?.length,
    kind: clues?.every(({ kind }) => kind === 'number') ? 'number' : 'total',
    amount: mines === undefined ? undefined : amountText(mines),
    chance: chance === undefined ? undefined : chanceText(chance),
  };
}

function cellsText(cells: readonly Cell[], joiner: 'and' | 'or', nameOf: CellNamer): string {
  if (cells.length <= MAX_NAMES) return listText(cells.map(nameOf), joiner);
  const cell = nameOf(cells[0]);
  const count = cells.length - 1;
  return plural(count, {
    one: `${cell} and ${count} other cell`,
    other: `${cell} and ${count} other cells`,
  });
}

/** Only puzzles have totals, and a puzzle is never turned, so a row is always shown as a row. */
function clueText(clue: ClueName, nameOf: CellNamer): string {
  switch (clue.kind) {
    case 'number': {
      const [number, cell] = [clue.mines, nameOf(clue.cell)];
      return t({ message: `the ${number} at ${cell}`, comment: 'Names a clue: the 2 at C3' });
    }
    case 'row': {
      const row = clue.line + 1;
      return t({ message: `row ${row}`, comment: 'Names a clue: the total of a row' });
    }
    case 'column': {
      const column = columnName(clue.line);
      return t({ message: `column ${column}`, comment: 'Names a clue: the total of a column' });
    }
    case 'plot': {
      const cell = nameOf(clue.firstCell);
      return t({ message: `the plot at ${cell}`, comment: 'Names a clue: the total of a plot' });
    }
  }
}

/** Small amounts are words, so that they are not taken for numbers on the board. */
export function amountText(amount: number): string {
  return t({
    comment: 'An amount of mines or cells, within a sentence',
    message: plural(amount, {
      0: 'no',
      1: 'one',
      2: 'two',
      3: 'three',
      4: 'four',
      5: 'five',
      6: 'six',
      7: 'seven',
      8: 'eight',
      other: '#',
    }),
  });
}

/** "12%", "under 1%". */
export function chanceText(chance: number): string {
  const percent = percentText(percentOf(chance) / 100);
  if (chance > 0 && chance < 0.005) return t`under ${percent}`;
  return chance < 1 && chance >= 0.995 ? t`over ${percent}` : percent;
}
