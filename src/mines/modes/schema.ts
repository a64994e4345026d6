import * as v from 'valibot';
import { startsWith } from '../../lib/equality';
import type { GameSchema } from '../../lib/gameSchema';
import type { GameRecord } from '../rules/move';
import { isKind, modeAt, specOf } from './mode';
import { featsOf, NO_PROGRESS, withFindings, withResults } from './progress';
import {
  awaitsFindings,
  gameRecordSchema,
  isWin,
  progressSchema,
  resultSchema,
  saveSchema,
  type Progress,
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

/** Home names a game in progress by its address, and its result is filed under it. */
function belongsAt(_: Save, address: string): boolean {
  // A saved Daily always has its date in its address, so there is no today to fall back on.
  const mode = modeAt(address, '');
  return !mode || isKind(specOf(mode).kindOf(mode));
}

export const minesSchema: GameSchema<Result, GameRecord, Save, Progress> = {
  game: 'mines',
  version: VERSION,
  upgrade,
  isWin,
  feats: featsOf,
  result: v.pipe(
    resultSchema,
    v.check(({ kind }) => isKind(kind)),
  ),
  replay: gameRecordSchema,
  save: saveSchema,
  belongsAt,
  moves: {
    count: ({ record }) => record.moves.length,
    areIn: (save, other) => areIn(save, other.record),
    areInEnding: (save, _, replay) => areIn(save, replay),
  },
  findings: { fields: ['lucky', 'flags'], areAwaited: awaitsFindings, addAll: withFindings },
  summary: {
    schema: progressSchema,
    empty: NO_PROGRESS,
    add: (progress, result) => withResults(progress, [result]),
    addAll: withResults,
  },
};
