import type { Cell, Clue } from '../../rules/field';
import { BLANK, FLAG, type Position } from '../../rules/position';
import { clueIdsOf, remainingClue, type ClueId, type Known } from '../clues';
import { oneClueRule } from '../deductions';

/** What is left of a clue once the known mines are taken off: its hidden cells and their mines. */
export interface RemainingClue extends Clue {
  readonly id: ClueId;
}

export function clueAt(position: Position, id: ClueId, known?: Known): RemainingClue {
  const { cells, mines } = remainingClue(position, id, known);
  return { id, cells, mines };
}

/** Every number and total that still has a hidden cell. */
export function remainingClues(position: Position): RemainingClue[] {
  return clueIdsOf(position)
    .map((id) => clueAt(position, id))
    .filter(({ cells }) => cells.length > 0);
}

export function idsOf(clues: readonly RemainingClue[]): ClueId[] {
  return clues.map(({ id }) => id);
}

/** Looks up the clues that have any of some hidden cells. */
export function clueFinder(
  clues: readonly RemainingClue[],
): (cells: readonly Cell[]) => RemainingClue[] {
  const byCell = new Map<Cell, RemainingClue[]>();
  for (const clue of clues) {
    for (const cell of clue.cells) byCell.set(cell, [...(byCell.get(cell) ?? []), clue]);
  }
  return (cells) => [...new Set(cells.flatMap((cell) => byCell.get(cell) ?? []))];
}

/** Whether a clue settles its cells with no help from another. */
export function settlesAlone({ mines, cells }: Clue): boolean {
  return oneClueRule(mines, cells.length) !== undefined;
}

export function withMines(position: Position, mines: Iterable<Cell>): Position {
  const cells = position.cells.slice();
  for (const mine of mines) cells[mine] = FLAG;
  return { ...position, cells };
}

/** A safe cell has shown no number yet, so it counts as a blank one. */
export function withKnown(position: Position, known: Known): Position {
  const cells = position.cells.slice();
  for (const [cell, isMine] of known) cells[cell] = isMine ? FLAG : BLANK;
  return { ...position, cells };
}

export function without(cells: readonly Cell[], others: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !others.includes(cell));
}
