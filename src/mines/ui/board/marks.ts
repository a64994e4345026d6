import type { Cell } from '../../rules/field';

/** Cells to point out. A hint's page is one of these. */
export interface Marks {
  /** An amber square. */
  readonly clues?: readonly Cell[];
  /** A dotted square. */
  readonly shared?: readonly Cell[];
  /** A small diamond. */
  readonly known?: readonly Cell[];
  /** A red diamond. */
  readonly mines?: readonly Cell[];
  /** A green circle. */
  readonly safe?: readonly Cell[];
  /** A dashed circle. */
  readonly guess?: Cell;
  /** A heavy outline, for the move that is being looked at. */
  readonly move?: Cell;
}

export type Mark = keyof Marks;

/** Where a cell has two marks, the later one shows. */
const MARKS: readonly Mark[] = ['shared', 'move', 'clues', 'known', 'mines', 'safe', 'guess'];

export function markByCell(marks: Marks = {}): Map<Cell, Mark> {
  return new Map(MARKS.flatMap((mark) => [marks[mark] ?? []].flat().map((cell) => [cell, mark])));
}
