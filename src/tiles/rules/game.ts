import { afterPush, cellsPushed, type Cell, type Position } from './position';

/** One tap, swipe or key. It may move several tiles, and each of those counts as a move. */
export interface Push {
  readonly cell: Cell;
  /** Whole milliseconds on the game's clock. */
  readonly at: number;
}

/** All there is to know about a game. Its state after any push follows from this. */
export interface GameRecord {
  readonly start: Position;
  readonly pushes: readonly Push[];
}

export interface Game extends GameRecord {
  /** The cells that Redo would push, the next one last. */
  readonly undone: readonly Cell[];
}

export interface GameState {
  readonly position: Position;
  readonly moves: number;
}

/** The state after the first `count` pushes, or after all of them. */
export function stateOf({ start, pushes }: GameRecord, count = pushes.length): GameState {
  let position = start;
  let moves = 0;
  for (const { cell } of pushes.slice(0, count)) {
    moves += cellsPushed(position, cell).length;
    position = afterPush(position, cell);
  }
  return { position, moves };
}

/** `cell` must be able to move. Pushing what Redo would push keeps the rest of what was undone. */
export function pushed({ start, pushes, undone }: Game, push: Push): Game {
  return {
    start,
    pushes: [...pushes, push],
    undone: undone.at(-1) === push.cell ? undone.slice(0, -1) : [],
  };
}

export function takenBack({ start, pushes, undone }: Game): Game {
  return {
    start,
    pushes: pushes.slice(0, -1),
    undone: [...undone, ...pushes.slice(-1).map(({ cell }) => cell)],
  };
}
