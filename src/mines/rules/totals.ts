import { cellsOf, coordinates, type Cell, type Field } from './field';

/** What the cells of a total make: a whole row or column, counted from 0, or else a plot. */
export type TotalShape =
  { readonly kind: 'row' | 'column'; readonly line: number } | { readonly kind: 'plot' };

export function cellsInLine(field: Field, kind: 'row' | 'column', line: number): Cell[] {
  return cellsOf(field).filter((cell) => lineOf(field, kind, cell) === line);
}

export function shapeOfTotal(field: Field, cells: readonly Cell[]): TotalShape {
  for (const kind of ['row', 'column'] as const) {
    const line = lineOf(field, kind, cells[0]);
    const isInLine = cells.every((cell) => lineOf(field, kind, cell) === line);
    if (isInLine && cellsInLine(field, kind, line).every((cell) => cells.includes(cell))) {
      return { kind, line };
    }
  }
  return { kind: 'plot' };
}

function lineOf(field: Field, kind: 'row' | 'column', cell: Cell): number {
  return coordinates(field, cell)[kind === 'row' ? 1 : 0];
}
