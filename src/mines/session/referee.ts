import type { Cell } from '../rules/field';
import { cellsDugBy, play, type Game } from '../rules/game';
import type { Intent } from '../rules/move';
import { positionOf } from '../rules/visible';
import { oddsOf } from '../solver/odds/odds';

/** Keeps the rule of a puzzle, that only a proven dig opens. One referee serves one game. */
export interface Referee {
  /** Works out what is proven in a game, so that its next move need not wait for that. */
  readonly prepare: (game: Game) => void;
  /** The move to make for an intent: itself, a `stop` in its place, or none if it would do nothing. */
  readonly ruleOn: (game: Game, intent: Intent) => Intent | undefined;
}

export function createReferee(): Referee {
  /** What was proven stays so, whatever opens later. */
  let proven: readonly Cell[] = [];
  let safeLeft: number | undefined;

  function prepare(game: Game): void {
    if (game.safeLeft === safeLeft) return;
    proven = oddsOf(positionOf(game)).safe;
    safeLeft = game.safeLeft;
  }

  function ruleOn(game: Game, intent: Intent): Intent | undefined {
    const targets = cellsDugBy(game, intent);
    if (targets.length === 0) return play(game, intent).changed.length > 0 ? intent : undefined;
    const isUnproven = (target: Cell): boolean => !proven.includes(target);
    if (targets.some(isUnproven)) prepare(game);
    const unproven = targets.find(isUnproven);
    return unproven === undefined ? intent : { action: 'stop', cell: unproven };
  }

  return { prepare, ruleOn };
}
