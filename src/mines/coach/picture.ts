// What the board shows during a beat. It is data, so that a test can hold it to the truth.
import type { Cell } from '../rules/field';
import { FLAG, type Position } from '../rules/position';
import { remainingClue, shownClue, type ClueId } from '../solver/clues';

/** Each has a line and a hatching of its own, as well as a colour. */
export const INKS = ['blue', 'orange', 'purple', 'pink'] as const;

export type Ink = (typeof INKS)[number];

/** A number or a total, read as the mines that it still needs. */
export interface Reading {
  readonly id: ClueId;
  readonly needs: number;
  /** The mines, known or supposed, that have come off it. */
  readonly off: readonly Cell[];
  /** The cells that it is joined to, which as a rule are the hidden ones that it has left. */
  readonly cells: readonly Cell[];
  /** Without one, it waits its turn or has had it. */
  readonly ink?: Ink;
  readonly isBroken?: boolean;
}

/** Some hidden cells, and what is known of the mines in them. */
export interface Group {
  readonly cells: readonly Cell[];
  readonly mines: number;
  readonly bound: 'exactly' | 'atLeast' | 'atMost';
  readonly ink?: Ink;
}

/** One number of a sum: a group's mines, those of the board, or those that come off them. */
export interface Term {
  readonly mines: number;
  readonly of: 'group' | 'board' | 'found' | 'ghosts';
  readonly ink?: Ink;
}

/** A running sum: the mines that some cells need, against the room that there is for them. */
export interface Tally {
  readonly needs: readonly Term[];
  readonly room: readonly Term[];
  /** Whether both sides are complete, and so can be compared. */
  readonly isComplete?: boolean;
}

/** The cells that wear a mark of their own. */
export interface Marks {
  /** What the beat proves. */
  readonly mines?: readonly Cell[];
  readonly safe?: readonly Cell[];
  /** What earlier steps have proved. */
  readonly knownMines?: readonly Cell[];
  readonly knownSafe?: readonly Cell[];
  /** What is supposed, and what would follow. */
  readonly ghostMines?: readonly Cell[];
  readonly ghostSafe?: readonly Cell[];
  /** The best guess, where nothing is provably safe. */
  readonly guess?: Cell;
  /** The mine that a move set off. */
  readonly hit?: Cell;
  /** The move that is being looked at. */
  readonly move?: Cell;
}

export interface Picture extends Marks {
  readonly clues?: readonly Reading[];
  readonly groups?: readonly Group[];
  /** The ghosts that are supposed, from which the others follow. The latest is last. */
  readonly supposed?: readonly Cell[];
  readonly tally?: Tally;
  /** The numbers of the pattern that the beat names, in a line. */
  readonly pattern?: readonly Cell[];
  /** Cells to outline, of which nothing is claimed. */
  readonly around?: readonly Cell[];
  /** Where a finger should go, and what it should do there. */
  readonly gesture?: { readonly cell: Cell; readonly kind: 'tap' | 'hold' };
}

/** In a position that has every known and supposed mine flagged. */
export function readingOf(position: Position, id: ClueId, ink?: Ink): Reading {
  const { cells, mines } = remainingClue(position, id);
  const off = shownClue(position, id).cells.filter((cell) => position.cells[cell] === FLAG);
  return { id, needs: mines, off, cells, ink };
}

export function groupOf({ cells, needs, ink }: Reading): Group {
  return { cells, mines: needs, bound: 'exactly', ink };
}

/** Some clues, each with its group. */
export function pictureOf(...clues: Reading[]): Picture {
  return { clues, groups: clues.map(groupOf) };
}

export function sumOf(terms: readonly Term[]): number {
  return terms.reduce((sum, term) => sum + (comesOff(term) ? -term.mines : term.mines), 0);
}

export function comesOff({ of }: Term): boolean {
  return of === 'found' || of === 'ghosts';
}
