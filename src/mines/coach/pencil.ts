// The player's own "what if", in the marks that hints use.
import type { Cell } from '../rules/field';
import type { Game } from '../rules/game';
import { BLANK } from '../rules/position';
import { positionOf } from '../rules/visible';
import { clueIdsOf, shownClue } from '../solver/clues';
import { withMines } from '../solver/hint/remainingClues';
import { flagsOf } from './flags';
import { readingOf, type Picture } from './picture';

export interface Ghosts {
  readonly ghostMines: Cell[];
  readonly ghostSafe: Cell[];
}

export const NO_GHOSTS: Ghosts = { ghostMines: [], ghostSafe: [] };

/** A cell goes from bare to a ghost mine, a ghost tick and bare again. `wantsTick` skips the mine. */
export function pencilled(
  { ghostMines, ghostSafe }: Ghosts,
  cell: Cell,
  wantsTick: boolean,
): Ghosts {
  const marked = (cells: Cell[], isOn: boolean): Cell[] =>
    isOn ? [...cells, cell] : cells.filter((other) => other !== cell);
  const isCleared = ghostSafe.includes(cell);
  const isTick = !isCleared && (wantsTick || ghostMines.includes(cell));
  return {
    ghostMines: marked(ghostMines, !isCleared && !isTick),
    ghostSafe: marked(ghostSafe, isTick),
  };
}

export function canPencil({ covers }: Game, cell: Cell): boolean {
  return covers[cell] === 'hidden' || covers[cell] === 'question';
}

/** A ghost goes once its cell is dug or flagged. */
export function ghostsLeftIn(game: Game, { ghostMines, ghostSafe }: Ghosts): Ghosts {
  const left = (cells: Cell[]): Cell[] => cells.filter((cell) => canPencil(game, cell));
  return { ghostMines: left(ghostMines), ghostSafe: left(ghostSafe) };
}

/** The ghosts, and each clue that they touch counted down by them and by the flags. */
export function pencilPicture(game: Game, ghosts: Ghosts): Picture {
  const { ghostMines, ghostSafe } = ghosts;
  const position = withMines(positionOf(game), [...flagsOf(game), ...ghostMines]);
  for (const cell of ghostSafe) position.cells[cell] = BLANK;
  const isGhost = new Set([...ghostMines, ...ghostSafe]);
  const clues = clueIdsOf(position)
    .filter((id) => shownClue(position, id).cells.some((cell) => isGhost.has(cell)))
    .map((id) => readingOf(position, id))
    .map((clue) => ({ ...clue, isBroken: clue.needs < 0 || clue.needs > clue.cells.length }));
  return { ...ghosts, clues };
}
