import { newGame, type Game } from '../rules/game';
import { bbbvPartsOf } from '../rules/bbbv';
import { flagMovesIn, type GameRecord } from '../rules/move';
import { specOf, type Mode } from './mode';
import type { Result, Save } from './records';

/** The log's entry for a game that has ended. One that is still in play is being given up. */
export function resultOf(
  mode: Mode,
  save: Save,
  game: Game,
  { endedAt, endedOn }: Pick<Result, 'endedAt' | 'endedOn'>,
): Result {
  const spec = specOf(mode);
  const { board, rules } = game;
  const { openings, loneNumbers, bbbv } = bbbvPartsOf(board);
  const bbbvOpen = ({ covers }: Game): number =>
    openings.filter((cells) => cells.every((cell) => covers[cell] === 'open')).length +
    loneNumbers.filter((cell) => covers[cell] === 'open').length;
  return {
    id: save.id,
    endedAt,
    kind: spec.kindOf(mode),
    outcome: outcomeOf(game),
    startedOn: save.startedOn ?? endedOn,
    endedOn,
    time: save.elapsed,
    stars: spec.stars?.(game, save.elapsed).filter(Boolean).length ?? 0,
    bbbv,
    bbbvCleared: bbbvOpen(game) - bbbvOpen(newGame(board, rules)),
    actions: save.record.moves.length - game.hintsUsed,
    hints: game.hintsUsed,
    livesLost: rules.lives - game.lives,
    ...(rules.provenOnly && { stops: game.stops }),
    ...(rules.relaxed && { stops: game.stops, relaxed: true }),
    ...(game.status === 'won' && !rules.provenOnly && { flags: flagMovesIn(save.record) }),
    retried: save.retried,
  };
}

/** A win with its findings. `lucky` are its moves that were not proven. */
export function judgedResult(result: Result, record: GameRecord, lucky: readonly number[]): Result {
  return { ...result, lucky: lucky.length, flags: flagMovesIn(record) };
}

function outcomeOf({ status, safeLeft }: Game): Result['outcome'] {
  if (status === 'won') return safeLeft === 0 ? 'cleared' : 'flagged';
  return status === 'lost' ? 'lost' : 'abandoned';
}
