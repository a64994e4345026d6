import type { Board } from './board';
import type { Cell } from './field';

/**
 * `flag` and `question` toggle their mark. `flagAround` flags the neighbours of a number that needs
 * them all. `hint` changes no cell, but is a move so that it is saved and replayed like one.
 * So is `stop`: a dig that did not open because it was not proven.
 */
export const ACTIONS = ['dig', 'flag', 'question', 'chord', 'flagAround', 'hint', 'stop'] as const;

export type Action = (typeof ACTIONS)[number];

/** What the player wants done, whichever device they asked with. */
export interface Intent {
  readonly action: Action;
  readonly cell: Cell;
}

export interface Move extends Intent {
  /** Whole milliseconds on the game's clock, which starts at the first move and stops in a pause. */
  readonly at: number;
}

export interface Rules {
  readonly lives: number;
  /** Whether logic alone is known to clear the board. If not, a hint must not leak a guess. */
  readonly noGuess: boolean;
  /** Whether flagging every mine, and nothing else, also wins. */
  readonly winByFlags: boolean;
  /** Whether a mine under the first dig moves away. A game's `board` is then not its record's. */
  readonly safeFirstDig?: boolean;
  /** Whether only a proven dig opens. Any other is recorded as a `stop`, so the game cannot be lost. */
  readonly provenOnly?: boolean;
  /** The same for a board that is no puzzle. Its clock is not shown, and its hints have no limit. */
  readonly relaxed?: boolean;
  /** Whether a loss keeps the other mines to itself, because the board can be tried again. */
  readonly hidesMines?: boolean;
}

export const USUAL_RULES: Rules = { lives: 1, noGuess: true, winByFlags: false };

/** All there is to know about a game. Its state at any move follows from this. */
export interface GameRecord {
  readonly board: Board;
  readonly rules: Rules;
  readonly moves: readonly Move[];
}

/** How many moves planted a flag or lifted one. */
export function flagMovesIn({ moves }: GameRecord): number {
  return moves.filter(({ action }) => action === 'flag' || action === 'flagAround').length;
}
