import type { Board } from '../rules/board';
import { newGame, play } from '../rules/game';
import type { GameRecord } from '../rules/move';

/** The board to share. One that had no start takes the first dig that opened a cell. */
export function boardAsBegun({ board, rules, moves }: GameRecord): Board {
  if (board.start !== null) return board;
  let game = newGame(board, rules);
  for (const move of moves) {
    game = play(game, move);
    if (game.covers[move.cell] === 'open') return { ...game.board, start: move.cell };
  }
  return board;
}

/** The same game from its beginning, under its rules. A safe first dig is made for the player. */
export function recordAgain(record: GameRecord): GameRecord {
  const board = record.rules.safeFirstDig ? boardAsBegun(record) : record.board;
  return { board, rules: record.rules, moves: [] };
}
