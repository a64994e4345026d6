import { givenCells, type Board } from '../../rules/board';
import { cellsOf, fieldOf, neighbours, type Cell, type Field } from '../../rules/field';
import { shapeOfTotal, type TotalShape } from '../../rules/totals';
import { hasBit, maskOf, type Mask } from './masks';

/** A field of at most 64 cells, each of which has a bit. Holes have none. */
export interface MaskedField {
  readonly field: Field;
  /** By bit. */
  readonly cells: readonly Cell[];
  /** By bit: the cell's neighbours. */
  readonly around: readonly Mask[];
}

export interface Total {
  readonly kind: TotalShape['kind'];
  readonly cells: readonly Cell[];
  readonly mask: Mask;
}

/** A puzzle in the form that the search changes and plays. */
export interface Draft {
  readonly on: MaskedField;
  readonly mines: Mask;
  readonly open: Mask;
  readonly blanks: Mask;
  readonly totals: readonly Total[];
}

export function maskedField(field: Field): MaskedField {
  const cells = cellsOf(field);
  const around = cells.map((cell) => maskOfCells(cells, neighbours(field, cell)));
  return { field: fieldOf(field), cells, around };
}

export function maskOfCells(all: readonly Cell[], some: readonly Cell[]): Mask {
  return maskOf(some.map((cell) => all.indexOf(cell)));
}

export function cellsIn({ cells }: MaskedField, mask: Mask): Cell[] {
  return cells.filter((_, bit) => hasBit(mask, bit));
}

export function totalOf(on: MaskedField, cells: readonly Cell[]): Total {
  return { kind: shapeOfTotal(on.field, cells).kind, cells, mask: maskOfCells(on.cells, cells) };
}

export function draftOf(board: Board): Draft {
  const on = maskedField(board);
  return {
    on,
    mines: maskOfCells(on.cells, board.mines),
    open: maskOfCells(on.cells, givenCells(board)),
    blanks: maskOfCells(on.cells, board.blanks ?? []),
    totals: (board.totals ?? []).map((cells) => totalOf(on, cells)),
  };
}

export function boardOf(draft: Draft): Board {
  const { on } = draft;
  const open = cellsIn(on, draft.open);
  const blanks = cellsIn(on, draft.blanks);
  const placeOf = ({ kind, cells }: Total): number =>
    kind === 'column' ? cells[0] % on.field.width : cells[0];
  const totals = ['row', 'column', 'plot']
    .flatMap((kind) =>
      draft.totals
        .filter((total) => total.kind === kind)
        .sort((one, other) => placeOf(one) - placeOf(other)),
    )
    .map(({ cells }) => cells);
  return {
    ...on.field,
    mines: cellsIn(on, draft.mines),
    start: null,
    ...(open.length > 0 && { open }),
    ...(blanks.length > 0 && { blanks }),
    ...(totals.length > 0 && { totals }),
  };
}
