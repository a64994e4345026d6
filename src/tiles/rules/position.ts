import { range } from '../../lib/numbers';
import { shuffled, type Random } from '../../lib/random';

export const SIDES = [3, 4, 5] as const;

export type Side = (typeof SIDES)[number];

/** A place on the board, counted row by row from 0. */
export type Cell = number;

/** The tile in each cell. Tile 1 belongs in cell 0, and the gap in the last cell. */
export type Position = readonly number[];

export const GAP = 0;

export function sideOf(position: Position): Side {
  return Math.sqrt(position.length) as Side;
}

export function columnOf(cell: Cell, side: number): number {
  return cell % side;
}

export function rowOf(cell: Cell, side: number): number {
  return Math.floor(cell / side);
}

/** The cell `across` columns right of and `down` rows below `cell`, if the board has one. */
export function cellBeside(cell: Cell, side: number, across: number, down: number): Cell | null {
  const column = columnOf(cell, side) + across;
  const row = rowOf(cell, side) + down;
  return Math.min(column, row) >= 0 && Math.max(column, row) < side ? row * side + column : null;
}

export function solvedPosition(side: number): Position {
  return [...range(side * side).slice(1), GAP];
}

export function isSame(one: Position, other: Position): boolean {
  return one.length === other.length && one.every((tile, cell) => tile === other[cell]);
}

export function isSolved(position: Position): boolean {
  return position.every((tile, cell) => tile === GAP || tile === cell + 1);
}

/**
 * A move along a row keeps the tiles' reading order. A move along a column takes one tile past
 * `side - 1` others. So the parity of the sum below never changes, and it is even when solved.
 */
export function isSolvable(position: Position): boolean {
  const side = sideOf(position);
  const tiles = position.filter((tile) => tile !== GAP);
  const inversions = tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later < tile));
  const rowsBelowGap = side - 1 - rowOf(position.indexOf(GAP), side);
  return (inversions.length + rowsBelowGap * (side - 1)) % 2 === 0;
}

/** Drawing again until a shuffle fits makes every solvable, unsolved position equally likely. */
export function shuffledPosition(side: Side, random: Random): Position {
  for (;;) {
    const position = shuffled(solvedPosition(side), random);
    if (isSolvable(position) && !isSolved(position)) return position;
  }
}

/** The cells whose tiles move when `cell` is pushed, nearest the gap first. None if it is stuck. */
export function cellsPushed(position: Position, cell: Cell): Cell[] {
  const side = sideOf(position);
  const gap = position.indexOf(GAP);
  const across = columnOf(cell, side) - columnOf(gap, side);
  const down = rowOf(cell, side) - rowOf(gap, side);
  if (cell >= position.length || (across !== 0 && down !== 0)) return [];
  const count = Math.abs(across + down);
  return range(count).map((index) => gap + ((index + 1) * (cell - gap)) / count);
}

/** The position after `cell` is pushed towards the gap, which leaves the gap in `cell`. */
export function afterPush(position: Position, cell: Cell): Position {
  const next = [...position];
  for (const from of cellsPushed(position, cell)) {
    next[next.indexOf(GAP)] = next[from];
    next[from] = GAP;
  }
  return next;
}
