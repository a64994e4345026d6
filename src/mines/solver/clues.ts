import { range } from '../../lib/numbers';
import { cellCount, cellsOf, neighbours, type Cell, type Clue, type Size } from '../rules/field';
import { FLAG, HIDDEN, type Position } from '../rules/position';

/** Names a clue: a number by its cell, a total by `totalId`, and the mine count by `MINES_LEFT`. */
export type ClueId = number;

export const MINES_LEFT: ClueId = -1;

export function totalId(size: Size, index: number): ClueId {
  return cellCount(size) + index;
}

/** The place among a position's totals of the clue with this id, if it is a total. */
export function totalIndex(size: Size, id: ClueId): number | undefined {
  return id < cellCount(size) ? undefined : id - cellCount(size);
}

/** Every number in reading order, and then every total. The mine count is not among them. */
export function clueIdsOf(position: Position): ClueId[] {
  const { cells, totals = [] } = position;
  const numbers = range(cells.length).filter((cell) => cells[cell] >= 0);
  return [...numbers, ...totals.map((_, index) => totalId(position, index))];
}

/** A clue as it is shown: all of its cells, hidden or not, and all of their mines. */
export function shownClue(position: Position, id: ClueId): Clue {
  const { cells, totals = [], mineCount } = position;
  if (id === MINES_LEFT) return { cells: cellsOf(position), mines: mineCount };
  const index = totalIndex(position, id);
  return index === undefined
    ? { cells: neighbours(position, id), mines: cells[id] }
    : totals[index];
}

/** Hidden cells that are taken to be mines (true) or safe (false). */
export type Known = ReadonlyMap<Cell, boolean>;

/** What is left of a clue: its hidden cells and their mines, less the flags and what is `known`. */
export function remainingClue(position: Position, id: ClueId, known?: Known): Clue {
  const shown = shownClue(position, id);
  const cells: Cell[] = [];
  let { mines } = shown;
  for (const cell of shown.cells) {
    const value = position.cells[cell];
    const isMine = value === HIDDEN ? known?.get(cell) : value === FLAG;
    if (isMine) mines--;
    else if (isMine === undefined) cells.push(cell);
  }
  return { cells, mines };
}
