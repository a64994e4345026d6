import { range } from '../../lib/numbers';
import { cellCount, fieldOf, isHole, neighbours, type Cell, type Field } from '../rules/field';
import { totalId } from './clues';

/** Lists laid end to end. List `n` runs from `starts[n]` up to `starts[n + 1]`. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Uint16Array;
}

type CellSets = readonly (readonly Cell[])[];

/**
 * Which cells each clue counts, for every clue that a field could show. It is all that the solver
 * knows of the field's shape.
 */
export interface ClueGraph {
  readonly field: Field;
  readonly holes: readonly Cell[];
  readonly totals: CellSets;
  /** By clue id: the cells that the clue counts. */
  readonly cellsOfClue: Lists;
  /** By cell: the ids of the clues that count it, in rising order. */
  readonly cluesOfCell: Lists;
  /** By clue id: how many cells it counts. */
  readonly sizes: Uint16Array;
}

/** Cells, ids and counts are kept in 16 bits: twice that makes a large board a quarter slower. */
const MOST_CLUES = 2 ** 15 - 1;

let latest: ClueGraph | undefined;

/** A graph takes longer to build than a position does to solve, so the latest is kept. */
export function clueGraphOf(field: Field, totals: CellSets = []): ClueGraph {
  if (!latest || !isGraphOf(latest, field, totals)) latest = newGraph(fieldOf(field), totals);
  return latest;
}

export function listAt({ starts, items }: Lists, index: number): number[] {
  const list: number[] = [];
  for (let at = starts[index]; at < starts[index + 1]; at++) list.push(items[at]);
  return list;
}

export function isInList({ starts, items }: Lists, index: number, item: number): boolean {
  for (let at = starts[index]; at < starts[index + 1]; at++) if (items[at] === item) return true;
  return false;
}

function newGraph(field: Field, totals: CellSets): ClueGraph {
  if (cellCount(field) + totals.length > MOST_CLUES) {
    throw new RangeError(`The solver takes ${MOST_CLUES} cells and totals at most.`);
  }
  const touching = range(cellCount(field)).map((cell) => neighbours(field, cell));
  const counted = totals.map((cells) => cells.filter((cell) => !isHole(field, cell)));
  const lists = [...touching, ...counted];
  const cellsOfClue = packed(lists);
  const sizes = new Uint16Array(lists.map((cells) => cells.length));
  // Touching is mutual, so the numbers that count a cell are those of its neighbours.
  const counting = touching.map((cells) => [...cells]);
  counted.forEach((cells, index) => {
    for (const cell of cells) counting[cell].push(totalId(field, index));
  });
  return {
    field,
    holes: [...(field.holes ?? [])],
    totals: totals.map((cells) => [...cells]),
    cellsOfClue,
    cluesOfCell: totals.length > 0 ? packed(counting) : cellsOfClue,
    sizes,
  };
}

function packed(lists: CellSets): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (starts[index + 1] = starts[index] + list.length));
  const items = new Uint16Array(starts[lists.length]);
  lists.forEach((list, index) => items.set(list, starts[index]));
  return { starts, items };
}

function isGraphOf(graph: ClueGraph, field: Field, totals: CellSets): boolean {
  const { width, height, grid } = graph.field;
  return (
    width === field.width &&
    height === field.height &&
    grid === field.grid &&
    areSame(graph.holes, field.holes) &&
    graph.totals.length === totals.length &&
    graph.totals.every((cells, index) => areSame(cells, totals[index]))
  );
}

function areSame(some: readonly Cell[] = [], others: readonly Cell[] = []): boolean {
  return some.length === others.length && some.every((cell, index) => cell === others[index]);
}
