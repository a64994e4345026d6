// The coach says nothing in words. It gives messages, which `mines/wording` turns into sentences.
import type { Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { shapeOfTotal } from '../rules/totals';
import { totalIndex } from '../solver/clues';
import type { Group, Ink, Reading } from './picture';

/** All that it takes to name a clue. A total that is not a whole row or column is a plot. */
export type ClueName = { readonly ink?: Ink } & (
  | { readonly kind: 'number'; readonly cell: Cell; readonly mines: number }
  | { readonly kind: 'row' | 'column'; readonly total: number; readonly line: number }
  | { readonly kind: 'plot'; readonly total: number; readonly firstCell: Cell }
);

/** The values that stand for something on the board. Any other value is a plain fact. */
export interface Subjects {
  readonly cell?: Cell;
  readonly cells?: readonly Cell[];
  /** A second list of cells. */
  readonly others?: readonly Cell[];
  readonly group?: Pick<Group, 'cells' | 'ink'>;
  readonly clue?: ClueName;
  readonly clues?: readonly ClueName[];
}

/** One sentence or label. `Messages` gives each id the type of its values, or `void` if it has none. */
export type Message<Messages> = {
  [Id in keyof Messages]: {
    readonly id: Id;
    readonly values: Messages[Id];
    /** The cells that it speaks of, those of its numbers included. */
    readonly cells: readonly Cell[];
    /** The totals that it speaks of, by their places in the position's list. */
    readonly totals: readonly number[];
  };
}[keyof Messages];

type MessageMaker<Messages> = <Id extends keyof Messages>(
  id: Id,
  ...values: Messages[Id] extends void ? [] : [Messages[Id]]
) => Message<Messages>;

/** `const say = messagesOf<{ safe: { cell: Cell } }>()`, then `say('safe', { cell })`. */
export function messagesOf<Messages>(): MessageMaker<Messages> {
  return (id, ...[values]) => {
    const { cell, cells = [], others = [], group, clue, clues = [] } = (values ?? {}) as Subjects;
    const named = clue ? [clue, ...clues] : clues;
    const numbers = named.flatMap((each) => (each.kind === 'number' ? each.cell : []));
    return {
      id,
      values,
      cells: [
        ...numbers,
        ...(cell === undefined ? [] : [cell]),
        ...cells,
        ...(group?.cells ?? []),
        ...others,
      ],
      totals: named.flatMap((each) => (each.kind === 'number' ? [] : each.total)),
    } as Message<Messages>;
  };
}

/** The name of a number or a total. The count of mines left has sentences of its own. */
export function clueName(position: Position, { id, ink }: Pick<Reading, 'id' | 'ink'>): ClueName {
  const total = totalIndex(position, id);
  if (total === undefined) return { kind: 'number', cell: id, mines: position.cells[id], ink };
  const { cells } = position.totals![total];
  const shape = shapeOfTotal(position, cells);
  return shape.kind === 'plot'
    ? { ...shape, total, firstCell: Math.min(...cells), ink }
    : { ...shape, total, ink };
}
