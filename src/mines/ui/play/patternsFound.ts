import * as v from 'valibot';
import { whenIdle } from '../../../platform/whenIdle';
import { NOTE_PREFIX, preference } from '../../../storage/preference';
import { PATTERN_NAMES, type PatternName } from '../../coach/patterns';
import type { Game } from '../../rules/game';
import type { Intent } from '../../rules/move';
import { askWorker } from '../askWorker';

/** They are kept apart so that a backup can only ever add to them. */
const isFound = Object.fromEntries(
  PATTERN_NAMES.map((name) => [
    name,
    preference(`${NOTE_PREFIX}mines.found.${name}`, v.boolean(), false),
  ]),
);

/** On a larger board, looking after every move would keep the worker from a hint. */
const MAX_CELLS = 2500;

/** Calls back if a move is the first that this player has made by some pattern, with no help. */
export function lookForNewPattern(
  game: Game,
  { action, cell }: Intent,
  onFound: (pattern: PatternName) => void,
): void {
  const isUnaided = game.hintsUsed === 0 && game.lives === game.rules.lives;
  const isOwnMove = (action === 'dig' || action === 'flag') && game.covers[cell] === 'hidden';
  if (!isUnaided || !isOwnMove || game.covers.length > MAX_CELLS) return;
  if (PATTERN_NAMES.every((name) => isFound[name].peek())) return;
  whenIdle(() => {
    askWorker('patternFound', { game, move: { action, cell } }).then(
      (pattern) => {
        if (!pattern || isFound[pattern].peek()) return;
        isFound[pattern].value = true;
        onFound(pattern);
      },
      // Nobody asked for it, so nobody needs to hear that it failed.
      () => undefined,
    );
  });
}
