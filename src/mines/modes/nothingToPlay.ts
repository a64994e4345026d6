import type { Board } from '../rules/board';
import { newGame } from '../rules/game';
import { cellCount } from '../rules/field';

/** A sentence that says why a board is no game, if it is none. */
export function whyNothingToPlay(board: Board): string | undefined {
  const saying = (cause: string): string => `This board has nothing to play: ${cause}.`;
  if (board.mines.length === cellCount(board)) return saying('it has no safe cell');
  if (board.mines.length === 0) return saying('it has no mines');
  const { safeLeft } = newGame(board, { lives: 1, noGuess: false, winByFlags: false });
  return safeLeft === 0 ? saying('its start clears the whole board') : undefined;
}
