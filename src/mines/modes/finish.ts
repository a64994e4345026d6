import { newGame, type Game } from '../rules/game';
import { bbbvPartsOf } from '../rules/bbbv';
import { kindOf, type Mode } from './mode';
import type { Result, Save } from './records';
import { starsOf } from './stars';

/** The log's entry for a game that has ended. One that is still in play is being given up. */
export function resultOf(
  mode: Mode,
  save: Save,
  game: Game,
  { endedAt, endedOn }: Pick<Result, 'endedAt' | 'endedOn'>,
): Result {
  const { board, rules, moves } = save.record;
  const { openings, loneNumbers, bbbv } = bbbvPartsOf(board);
  const workDone = ({ covers }: Game): number =>
    openings.filter((cells) => cells.every((cell) => covers[cell] === 'open')).length +
    loneNumbers.filter((cell) => covers[cell] === 'open').length;
  return {
    id: save.id,
    endedAt,
    kind: kindOf(mode),
    outcome: outcomeOf(game),
    startedOn: save.startedOn ?? endedOn,
    endedOn,
    time: save.elapsed,
    stars: mode.type === 'level' ? starsOf(game, save.elapsed).filter(Boolean).length : 0,
    bbbv,
    bbbvCleared: workDone(game) - workDone(newGame(board, rules)),
    actions: moves.length - game.hintsUsed,
    hints: game.hintsUsed,
    livesLost: rules.lives - game.lives,
    retried: save.retried,
  };
}

function outcomeOf({ status, safeLeft }: Game): Result['outcome'] {
  if (status === 'won') return safeLeft === 0 ? 'cleared' : 'flagged';
  return status === 'lost' ? 'lost' : 'abandoned';
}
