import { parse } from 'valibot';
import type { GameSchema, Logged, RecordKind, RecordOwner, Saved } from '../lib/gameSchema';

/** A game's record as the database holds it. */
export interface Stored<Data> {
  readonly version: number;
  readonly data: Data;
}

/** The type of each kind of record. */
export interface Records<Result, Replay, Save> {
  readonly result: Result;
  readonly replay: Replay;
  readonly save: Save;
}

/** Brings a record up to date and checks it. Gives nothing if it is damaged. */
export function checkRecord<
  Result extends Logged,
  Replay,
  Save extends Saved,
  Summary,
  Kind extends RecordKind,
>(
  schema: GameSchema<Result, Replay, Save, Summary>,
  kind: Kind,
  record: unknown,
  owner: RecordOwner<Result> = {},
): Stored<Records<Result, Replay, Save>[Kind]> | undefined {
  const { version, upgrade } = schema;
  try {
    const stored = record as Stored<unknown>;
    let { data, version: from } = stored;
    while (upgrade && from >= 1 && from < version) data = upgrade(kind, data, from++, owner);
    if (from !== version) return undefined;
    return {
      ...stored,
      version,
      data: parse(schema[kind], data) as Records<Result, Replay, Save>[Kind],
    };
  } catch {
    // Damage can take any shape, so an upgrade may throw as well as the check.
    return undefined;
  }
}
