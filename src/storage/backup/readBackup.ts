import * as v from 'valibot';
import type { Logged, Saved } from '../../lib/gameSchema';
import { checkRecord } from '../checkRecord';
import type { Finished } from '../log';
import { parseSaveKey } from '../spareKeys';
import { fromColumns } from './columns';
import { type AnyGame, BACKUP_VERSION, bodySchema, type GameSection, headSchema } from './format';
import { parseJson } from './parseJson';
import { type RecordPlace, refusal } from './refusals';

export interface BackedUpSave {
  readonly address: string;
  readonly savedAt: number;
  readonly save: Saved;
}

export interface BackedUpGame {
  readonly schema: AnyGame;
  readonly finished: readonly Finished<Logged, unknown>[];
  readonly saves: readonly BackedUpSave[];
}

/** A backup in which every record has been checked and brought up to date. */
export interface Backup {
  readonly preferences: Readonly<Record<string, unknown>>;
  readonly games: readonly BackedUpGame[];
}

async function readSection(schema: AnyGame, section: GameSection): Promise<BackedUpGame> {
  const { version } = section;
  const placeAt = (index: number): RecordPlace => ({ game: schema.game, place: index + 1 });

  const finished: Finished<Logged, unknown>[] = [];
  for (const [index, entry] of section.finished.entries()) {
    const result = checkRecord(schema, 'result', { version, data: entry.result })?.data;
    if (!result) throw refusal('damagedFinishedGame', placeAt(index));
    const game = {
      result,
      // Unpacked whenever it is asked for, since years of moves would not fit in memory as objects.
      get replay() {
        if (entry.replay === undefined) return undefined;
        const data = fromColumns(entry.replay);
        const replay = checkRecord(schema, 'replay', { version, data }, { result });
        if (!replay) throw refusal('damagedFinishedGame', placeAt(index));
        return replay.data;
      },
    };
    void game.replay;
    finished.push(game);
    // Lets the screen draw.
    if (index % 1000 === 999) await new Promise((resolve) => setTimeout(resolve));
  }
  const saves = section.saves.map((entry, index) => {
    const { address } = parseSaveKey(entry.address);
    const save = checkRecord(schema, 'save', { version, data: entry.save }, { address })?.data;
    if (!save) throw refusal('damagedSave', placeAt(index));
    if (schema.belongsAt?.(save, address) === false)
      throw refusal('damagedAddress', placeAt(index));
    return { ...entry, save };
  });
  return { schema, finished, saves };
}

/** Reads and checks a whole backup, and touches no storage. A bad file gets a Refusal. */
export async function readBackup(file: Blob, known: readonly AnyGame[]): Promise<Backup> {
  const json = await parseJson(file);
  if (!v.is(headSchema, json)) throw refusal('notBackup');
  if (json.version > BACKUP_VERSION) throw refusal('newerBackup');
  const body = v.safeParse(bodySchema, json, { abortEarly: true });
  if (!body.success) throw refusal('damagedOutline', { path: v.getDotPath(body.issues[0]) ?? '' });

  const games = [];
  for (const [name, section] of Object.entries(body.output.games)) {
    const schema = known.find(({ game }) => game === name);
    if (!schema || section.version > schema.version) throw refusal('newerBackup');
    games.push(await readSection(schema, section));
  }
  return { preferences: body.output.preferences, games };
}
