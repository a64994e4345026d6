import { bbbvPartsOf } from './bbbv';
import { newGame, play } from './game';
import type { GameRecord } from './move';

/** What a game's clicks achieved. A hint is no click. */
export interface Effort {
  /** The clicks that changed a cell, and those that changed none. */
  readonly useful: number;
  readonly wasted: number;
  /** For each unit of 3BV that was not given, the index of the move that cleared it, or Infinity. */
  readonly clearedBy: readonly number[];
}

export function effortOf({ board, rules, moves }: GameRecord): Effort {
  let game = newGame(board, rules);
  const openedBy = game.covers.map((cover) => (cover === 'open' ? -1 : Infinity));
  let [useful, wasted] = [0, 0];
  for (const [index, move] of moves.entries()) {
    game = play(game, move);
    if (game.changed.length > 0) useful++;
    else if (move.action !== 'hint') wasted++;
    for (const cell of game.changed) if (game.covers[cell] === 'open') openedBy[cell] = index;
  }
  // A safe first dig may have moved a mine, so it is the last board that counts.
  const { openings, loneNumbers } = bbbvPartsOf(game.board);
  const clearedBy = [...openings, ...loneNumbers.map((cell) => [cell])]
    .map((cells) => Math.max(...cells.map((cell) => openedBy[cell])))
    .filter((index) => index >= 0);
  return { useful, wasted, clearedBy };
}

/** How long the whole board would have taken at the pace kept for `time`. Null if there was none. */
export function estimatedTime({ clearedBy }: Effort, time: number): number | null {
  const cleared = clearedBy.filter(Number.isFinite).length;
  return cleared > 0 && time > 0 ? Math.round((time * clearedBy.length) / cleared) : null;
}
