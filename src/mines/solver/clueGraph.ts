import { range } from '../../lib/numbers';
import { cellCount, fieldOf, isHole, neighbours, type Cell, type Field } from '../rules/field';
import { totalId } from './clues';

/** Lists laid end to end. List `n` runs from `starts[n]` up to `starts[n + 1]`. */
export interface Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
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
  readonly sizes: Int32Array;
}

let latest: ClueGraph | undefined;

/** A graph takes longer to build than a position does to solve, so the latest is kept. */
export function clueGraphOf(field: Field, totals: CellSets = []): ClueGraph {
  if (!latest || !isGraphOf(latest, field, totals)) latest = newGraph(fieldOf(field), totals);
  return latest;
}

export function listAt({ starts, items }: Lists, index: number): Int32Array {
  return items.subarray(starts[index], starts[index + 1]);
}

export function isInList({ starts, items }: Lists, index: number, item: number): boolean {
  for (let at = starts[index]; at < starts[index + 1]; at++) if (items[at] === item) return true;
  return false;
}

function newGraph(field: Field, totals: CellSets): ClueGraph {
  const touching = range(cellCount(field)).map((cell) => neighbours(field, cell));
  const counted = totals.map((cells) => cells.filter((cell) => !isHole(field, cell)));
  const cellsOfClue = [...touching, ...counted];
  // Touching is mutual, so the numbers that count a cell are those of its neighbours.
  const cluesOfCell = touching.map((cells) => [...cells]);
  counted.forEach((cells, index) => {
    for (const cell of cells) cluesOfCell[cell].push(totalId(field, index));
  });
  return {
    field,
    holes: [...(field.holes ?? [])],
    totals: totals.map((cells) => [...cells]),
    cellsOfClue: packed(cellsOfClue),
    cluesOfCell: packed(cluesOfCell),
    sizes: new Int32Array(cellsOfClue.map((cells) => cells.length)),
  };
}

function packed(lists: CellSets): Lists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (starts[index + 1] = starts[index] + list.length));
  const items = new Int32Array(starts[lists.length]);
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
