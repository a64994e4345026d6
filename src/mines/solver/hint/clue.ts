import { range } from '../../../lib/numbers';
import { neighbours, type Cell } from '../../rules/field';
import { FLAG, HIDDEN, type Position } from '../../rules/position';

/** A number as it stands once the mines known around it are taken off. */
export interface Clue {
  readonly cell: Cell;
  /** How many of `hidden` are mines. */
  readonly need: number;
  readonly hidden: readonly Cell[];
}

/** Mines that earlier steps have settled. */
export type Known = ReadonlySet<Cell>;

/** Stands for the cell of the one clue that has none: the count of mines left. */
export const MINES_LEFT = -1;

export function clueAt(position: Position, cell: Cell, known?: Known): Clue {
  const { cells } = position;
  const isCount = cell === MINES_LEFT;
  const hidden: Cell[] = [];
  let need = isCount ? position.mineCount : cells[cell];
  for (const next of isCount ? range(cells.length) : neighbours(position, cell)) {
    if (cells[next] === FLAG || known?.has(next)) need--;
    else if (cells[next] === HIDDEN) hidden.push(next);
  }
  return { cell, need, hidden };
}

/** Every number that still touches a hidden cell, in reading order. */
export function cluesOf(position: Position, known?: Known): Clue[] {
  return range(position.cells.length)
    .filter((cell) => position.cells[cell] >= 0)
    .map((cell) => clueAt(position, cell, known))
    .filter(({ hidden }) => hidden.length > 0);
}

/** Looks up the clues that touch any of some hidden cells. */
export function clueFinder(clues: readonly Clue[]): (cells: readonly Cell[]) => Clue[] {
  const touching = new Map<Cell, Clue[]>();
  for (const clue of clues) {
    for (const cell of clue.hidden) touching.set(cell, [...(touching.get(cell) ?? []), clue]);
  }
  return (cells) => [...new Set(cells.flatMap((cell) => touching.get(cell) ?? []))];
}

/** Whether a clue settles its cells with no help from another. */
export function standsAlone({ need, hidden }: Clue): boolean {
  return need === 0 || need === hidden.length;
}

export function withMines(position: Position, mines: Iterable<Cell>): Position {
  const cells = position.cells.slice();
  for (const mine of mines) cells[mine] = FLAG;
  return { ...position, cells };
}

export function without(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !others.includes(cell));
}
