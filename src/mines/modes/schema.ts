import type { GameSchema } from '../../lib/gameSchema';
import type { GameRecord } from '../rules/move';
import { NO_PROGRESS, progressSchema, withResults, type Progress } from './progress';
import {
  gameRecordSchema,
  isWin,
  resultSchema,
  saveSchema,
  type Result,
  type Save,
} from './records';

export const minesSchema: GameSchema<Result, GameRecord, Save, Progress> = {
  game: 'mines',
  version: 1,
  isWin,
  result: resultSchema,
  replay: gameRecordSchema,
  save: saveSchema,
  summary: {
    schema: progressSchema,
    empty: NO_PROGRESS,
    add: (progress, result) => withResults(progress, [result]),
    addAll: withResults,
  },
};
