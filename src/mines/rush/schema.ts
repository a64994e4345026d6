import type { GameSchema } from '../../lib/gameSchema';
import { replaySchema, resultOf, resultSchema, saveSchema, scoreOf } from './records';
import type { Replay, Result } from './records';
import type { Run } from './run';
import { addResult, NO_RUNS, summarySchema, type Summary } from './summary';

/** Answers are timed to the millisecond, so two copies that agree on them have not parted. */
function areInEnding(run: Run, other: Result): boolean {
  const own = resultOf(run, 0);
  return (['found', 'missed'] as const).every(
    (part) => own[part] === '' || `${other[part]} `.startsWith(`${own[part]} `),
  );
}

export const rushSchema: GameSchema<Result, Replay, Run, Summary> = {
  game: 'rush',
  version: 1,
  result: resultSchema,
  replay: replaySchema,
  save: saveSchema,
  moves: {
    count: ({ answers }) => answers.length,
    areIn: (run, other) => areInEnding(run, resultOf(other, 0)),
    areInEnding,
  },
  isWin: (result) => scoreOf(result) > 0,
  feats: (result) => ({ score: scoreOf(result) }),
  summary: { schema: summarySchema, empty: NO_RUNS, add: addResult },
};
