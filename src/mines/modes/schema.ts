import { startsWith } from '../../lib/equality';
import type { GameSchema } from '../../lib/gameSchema';
import type { GameRecord } from '../rules/move';
import { belongsAt } from './belongsAt';
import { featsOf } from './feats';
import { NO_PROGRESS, progressSchema, withResults, type Progress } from './progress';
import {
  gameRecordSchema,
  isWin,
  resultSchema,
  saveSchema,
  type Result,
  type Save,
} from './records';
import { upgrade, VERSION } from './upgrade';

/** The same move made at another time is no loss to drop. */
function areIn({ record }: Save, other?: GameRecord): boolean {
  return startsWith(
    other?.moves ?? [],
    record.moves,
    (a, b) => a.action === b.action && a.cell === b.cell,
  );
}

export const minesSchema: GameSchema<Result, GameRecord, Save, Progress> = {
  game: 'mines',
  version: VERSION,
  upgrade,
  isWin,
  feats: featsOf,
  result: resultSchema,
  replay: gameRecordSchema,
  save: saveSchema,
  belongsAt,
  moves: {
    count: ({ record }) => record.moves.length,
    areIn: (save, other) => areIn(save, other.record),
    areInEnding: (save, _, replay) => areIn(save, replay),
  },
  summary: {
    schema: progressSchema,
    empty: NO_PROGRESS,
    add: (progress, result) => withResults(progress, [result]),
    addAll: withResults,
  },
};
