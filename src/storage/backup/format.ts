import * as v from 'valibot';
import type { GameSchema, Logged, Saved } from '../../lib/gameSchema';

/** A backup handles every game alike, and only ever hands a game its own records. */
export type AnyGame = GameSchema<Logged, unknown, Saved, unknown>;

export const anyGame = <Result extends Logged, Replay, Save extends Saved, Summary>(
  schema: GameSchema<Result, Replay, Save, Summary>,
): AnyGame => schema as unknown as AnyGame;

export const BACKUP_FORMAT = 'surefoot-backup';
export const BACKUP_VERSION = 1;

/** About the longest text that a browser can parse. */
export const MAX_BACKUP_MB = 500;

/** Reading or committing years of play can keep storage quiet for a long while. */
export const BULK_TIMEOUT_MS = 120_000;

export const headSchema = v.object({ format: v.literal(BACKUP_FORMAT), version: v.number() });

/** The outline of a backup. Each game's own schema checks the records inside it. */
export const bodySchema = v.object({
  version: v.literal(BACKUP_VERSION),
  preferences: v.record(v.string(), v.unknown()),
  games: v.record(
    v.string(),
    v.object({
      version: v.number(),
      saves: v.array(v.object({ address: v.string(), savedAt: v.number(), save: v.unknown() })),
      finished: v.array(v.object({ result: v.unknown(), replay: v.optional(v.unknown()) })),
    }),
  ),
});

export type GameSection = v.InferOutput<typeof bodySchema>['games'][string];
