import { MINE } from '../rules/board';
import type { Cell } from '../rules/field';
import { awaitsFirstDig, cellsDugBy, play, type Game } from '../rules/game';
import type { Intent } from '../rules/move';
import { positionOf } from '../rules/visible';
import { provenCells } from '../solver/proven';

/** Keeps the rule of puzzles and relaxed play, that only a proven dig opens. One referee serves one game. */
export interface Referee {
  /** Works out what is proven in a game, so that its next move need not wait for that. */
  readonly prepare: (game: Game) => void;
  /** The move to make for an intent: itself, a `stop` in its place, or none if it would do nothing. */
  readonly ruleOn: (game: Game, intent: Intent) => Intent | undefined;
}

export function createReferee(): Referee {
  /** What was proven stays so, whatever opens later. */
  let proven = new Set<Cell>();
  let safeLeft: number | undefined;

  function prepare(game: Game): void {
    if (game.safeLeft === safeLeft) return;
    proven = provenCells(positionOf(game));
    safeLeft = game.safeLeft;
  }

  function ruleOn(game: Game, intent: Intent): Intent | undefined {
    const targets = cellsDugBy(game, intent);
    if (targets.length === 0) return play(game, intent).changed.length > 0 ? intent : undefined;
    if (awaitsFirstDig(game) || targets.every((cell) => proven.has(cell))) return intent;
    prepare(game);
    // Where nothing at all is proven, a guess is the only way on, so only a mine stops it.
    const mustGuess = game.rules.relaxed && proven.size === 0;
    const stopped = targets.find((cell) =>
      mustGuess ? game.numbers[cell] === MINE : !proven.has(cell),
    );
    return stopped === undefined ? intent : { action: 'stop', cell: stopped };
  }

  return { prepare, ruleOn };
}
