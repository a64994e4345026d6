import type { Saved } from '../../lib/gameSchema';
import { withNotedTime } from '../clockNotes';
import { tryRead } from '../connection';
import type { Reading } from '../database';
import { openGameStore } from '../gameStore';
import { type Finished, logOf } from '../log';
import { saveCollectionOf } from '../saveCollection';
import { type Change, NOT_BEGUN } from '../saveSlots';
import { toColumns } from './columns';
import { type AnyGame, BACKUP_FORMAT, BACKUP_VERSION, BULK_TIMEOUT_MS } from './format';
import { readPreferences } from './preferences';
import type { BackedUpSave } from './readBackup';

export interface Exported {
  readonly file: Blob;
  /** False if storage could not be read, so that the file has only this visit's games. */
  readonly isComplete: boolean;
}

/** JSON in ASCII alone, which no editor can garble by saving it in another encoding. */
const asciiJson = (value: object): string =>
  JSON.stringify(value).replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The JSON of `head` with one more field, left open for that field's value to follow. */
const opening = (head: object, field: string): string =>
  `${asciiJson(head).slice(0, -1)},"${field}":`;

/** The games in progress: those in storage, if it can be read, and those that wait in memory. */
export async function savesOf(schema: AnyGame, transaction?: Reading): Promise<BackedUpSave[]> {
  const waiting = [...openGameStore(schema).unwritten.saves];
  const stored = transaction ? await saveCollectionOf(schema).getAll(transaction) : [];
  const latest = new Map<string, Change<Saved>>([...stored, ...waiting]);
  return [...latest].flatMap(([address, { data, savedAt = 0 }]) =>
    data && savedAt !== NOT_BEGUN ? [{ address, savedAt, save: withNotedTime(address, data) }] : [],
  );
}

/** One game's part of the file: what storage holds, if it can be read, and what waits in memory. */
async function sectionOf(schema: AnyGame, transaction?: Reading): Promise<BlobPart[]> {
  const { unwritten } = openGameStore(schema);
  const { results, replays } = logOf(schema);
  const games = new Map<string, Finished<unknown, unknown>>(unwritten.finished);
  const saves = await savesOf(schema, transaction);

  // The text is built a page at a time, since years of moves would not fit in memory as objects.
  const pages: Blob[] = [];
  function addPage(page: Finished<unknown, unknown>[]): void {
    if (page.length === 0) return;
    const lines = page.map(({ result, replay }) =>
      asciiJson({ result, replay: toColumns(replay) }),
    );
    pages.push(new Blob([pages.length > 0 ? ',\n' : '\n', lines.join(',\n')]));
  }

  if (transaction) {
    await results.scan(transaction, (page) => {
      for (const [id, { data }] of page) if (!games.has(id)) games.set(id, { result: data });
    });
    await replays.scan(transaction, (page) => {
      addPage(
        page.flatMap(([id, { data: replay }]) => {
          const game = games.get(id);
          games.delete(id);
          return game ? [{ result: game.result, replay }] : [];
        }),
      );
    });
  }
  addPage([...games.values()]);

  const head = opening({ version: schema.version, saves }, 'finished');
  return [`\n"${schema.game}":${head}[`, ...pages, ']}'];
}

/** Everything the player has, as one JSON file. docs/storage.md describes it. */
export async function exportBackup(games: readonly AnyGame[]): Promise<Exported> {
  const sectionsOf = (transaction?: Reading): Promise<BlobPart[][]> =>
    Promise.all(games.map((schema) => sectionOf(schema, transaction)));

  // This waits until storage has either answered or been given up on.
  await Promise.all(games.map((schema) => openGameStore(schema).ready));
  const stored = await tryRead(sectionsOf, BULK_TIMEOUT_MS);
  const sections = stored ?? (await sectionsOf());
  const head = { format: BACKUP_FORMAT, version: BACKUP_VERSION, preferences: readPreferences() };
  const parts = sections.flatMap((section, index) => (index > 0 ? [',', ...section] : section));
  return {
    file: new Blob([opening(head, 'games'), '{', ...parts, '}}\n'], { type: 'application/json' }),
    isComplete: Boolean(stored),
  };
}
