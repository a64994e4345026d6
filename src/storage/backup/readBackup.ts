import * as v from 'valibot';
import type { Logged, Saved } from '../../lib/gameSchema';
import { Refusal } from '../../lib/refusal';
import { checkRecord } from '../checkRecord';
import type { Finished } from '../log';
import { placeOf } from '../spareKeys';
import { fromColumns } from './columns';
import { type AnyGame, BACKUP_VERSION, bodySchema, type GameSection, headSchema } from './format';
import { FOREIGN, parseJson } from './parseJson';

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

const TOO_NEW = 'This backup is from a newer version of Surefoot. Update the app, then try again.';

const damaged = (part: string): Refusal =>
  new Refusal(`This backup is damaged: ${part} cannot be read.`);

async function readSection(schema: AnyGame, section: GameSection): Promise<BackedUpGame> {
  const { version } = section;
  const refuse = (noun: string, index: number): never => {
    throw damaged(`${noun} ${index + 1} of "${schema.game}"`);
  };

  const finished: Finished<Logged, unknown>[] = [];
  for (const [index, { result: data, replay: columns }] of section.finished.entries()) {
    const result =
      checkRecord(schema, 'result', { version, data })?.data ?? refuse('finished game', index);
    const game = {
      result,
      // Unpacked whenever it is asked for, since years of moves would not fit in memory as objects.
      get replay() {
        if (columns === undefined) return undefined;
        const replay = checkRecord(
          schema,
          'replay',
          { version, data: fromColumns(columns) },
          { result },
        );
        return (replay ?? refuse('finished game', index)).data;
      },
    };
    void game.replay;
    finished.push(game);
    // Lets the screen draw.
    if (index % 1000 === 999) await new Promise((resolve) => setTimeout(resolve));
  }
  const saves = section.saves.map((entry, index) => {
    const { address } = placeOf(entry.address);
    const save =
      checkRecord(schema, 'save', { version, data: entry.save }, { address })?.data ??
      refuse('game in progress', index);
    if (schema.belongsAt?.(save, address) === false) {
      throw damaged(`the address of game in progress ${index + 1} of "${schema.game}"`);
    }
    return { ...entry, save };
  });
  return { schema, finished, saves };
}

/** Reads and checks a whole backup, and touches no storage. A bad file gets a Refusal. */
export async function readBackup(file: Blob, known: readonly AnyGame[]): Promise<Backup> {
  const json = await parseJson(file);
  if (!v.is(headSchema, json)) throw new Refusal(FOREIGN);
  if (json.version > BACKUP_VERSION) throw new Refusal(TOO_NEW);
  const body = v.safeParse(bodySchema, json, { abortEarly: true });
  if (!body.success) throw damaged(`its "${v.getDotPath(body.issues[0])}"`);

  const games = [];
  for (const [name, section] of Object.entries(body.output.games)) {
    const schema = known.find(({ game }) => game === name);
    if (!schema || section.version > schema.version) throw new Refusal(TOO_NEW);
    games.push(await readSection(schema, section));
  }
  return { preferences: body.output.preferences, games };
}
