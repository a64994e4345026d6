import type { Cell } from '../rules/field';
import { FLAG, type Position } from '../rules/position';
import { MINES_LEFT, remainingClue, type ClueId, type Known } from '../solver/clues';
import { withKnown } from '../solver/hint/remainingClues';
import { readingOf, type Picture, type Reading, type Term } from './picture';

/** A point in an argument: the clues that it reads, and the ghosts that have landed so far. */
export interface Supposing {
  /** With known mines flagged, and no ghosts. */
  readonly start: Position;
  readonly clues: readonly ClueId[];
  readonly readsCount: boolean;
  readonly ghosts: Known;
  readonly supposed: readonly Cell[];
}

export function withGhosts(state: Supposing, cells: readonly Cell[], isMine: boolean): Supposing {
  const ghosts = new Map(state.ghosts);
  for (const cell of cells) ghosts.set(cell, isMine);
  return { ...state, ghosts };
}

/** The position as it would be if the ghosts were real. */
export function positionNow({ start, ghosts }: Supposing): Position {
  return withKnown(start, ghosts);
}

function ghostsOf({ ghosts }: Supposing, isMine: boolean): Cell[] {
  return [...ghosts.keys()].filter((cell) => ghosts.get(cell) === isMine);
}

/** The mines of the board, less those that are found and those that are supposed. */
export function minesLeftTerms(state: Supposing): Term[] {
  const { mineCount, cells } = state.start;
  const terms: Term[] = [
    { of: 'found', mines: cells.filter((value) => value === FLAG).length },
    { of: 'ghosts', mines: ghostsOf(state, true).length },
  ];
  return [{ of: 'board', mines: mineCount }, ...terms.filter(({ mines }) => mines > 0)];
}

/** The ghosts, and every clue counted down by them. Those `inHand` are shown as they are given. */
export function pictureNow(state: Supposing, ...inHand: Reading[]): Picture {
  const position = positionNow(state);
  const shown = inHand.filter(({ id }) => id !== MINES_LEFT);
  const others = state.clues.filter((id) => !shown.some((reading) => reading.id === id));
  return {
    clues: [...shown, ...others.map((id) => readingOf(position, id))],
    ghostMines: ghostsOf(state, true),
    ghostSafe: ghostsOf(state, false),
    supposed: state.supposed,
    ...(state.readsCount && countPicture(state)),
  };
}

/** The mines that are left, and the cells that they have to go in. */
export function countPicture(state: Supposing): Picture {
  const { cells } = remainingClue(state.start, MINES_LEFT);
  return { around: cells, tally: { needs: [], room: minesLeftTerms(state) } };
}
