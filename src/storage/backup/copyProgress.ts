import type { Logged } from '../../lib/gameSchema';
import { tryRead } from '../connection';
import { openGameStore } from '../gameStore';
import { toColumns } from './columns';
import { savesOf } from './exportBackup';
import { type AnyGame, BACKUP_FORMAT, BACKUP_VERSION } from './format';
import { readPreferences } from './preferences';
import { packText } from './progressText';
import type { BackedUpSave } from './readBackup';

/** In characters. Android's clipboard takes about half a million. */
export const COPY_LIMIT = 300_000;

/** More results or replays than these could never fit. */
const MOST_RESULTS = 10_000;
const MOST_REPLAYS = 3000;
/** In characters. Only a photo is longer. */
const LONGEST_SETTING = 2000;

export interface Copied {
  readonly text: string;
  /** Whether it has all that a backup would. */
  readonly isWhole: boolean;
  /** False if storage could not be read, so that the text has only this visit's games. */
  readonly isComplete: boolean;
  /** How many finished games it has, and how many there are. */
  readonly carried: number;
  readonly finished: number;
}

interface Ending {
  readonly schema: AnyGame;
  readonly result: Logged;
}

interface Contents {
  readonly settings: readonly [key: string, value: unknown][];
  readonly saves: readonly { schema: AnyGame; entry: BackedUpSave }[];
  readonly endings: readonly Ending[];
  readonly replays: readonly [result: Logged, columns: unknown][];
}

function textOf(games: readonly AnyGame[], contents: Contents): Promise<string> {
  const replays = new Map(contents.replays);
  const sectionOf = (game: AnyGame): object => ({
    version: game.version,
    saves: contents.saves.filter(({ schema }) => schema === game).map(({ entry }) => entry),
    finished: contents.endings
      .filter(({ schema }) => schema === game)
      .map(({ result }) => ({ result, replay: replays.get(result) })),
  });
  return packText(
    JSON.stringify({
      format: BACKUP_FORMAT,
      version: BACKUP_VERSION,
      preferences: Object.fromEntries(contents.settings),
      games: Object.fromEntries(games.map((schema) => [schema.game, sectionOf(schema)])),
    }),
  );
}

/** The results on which stars, streaks and records rest: the best at each feat. */
function bestAtEachFeat(endings: readonly Ending[]): Set<Ending> {
  const best = new Map<string, { ending: Ending; merit: number }>();
  for (const ending of endings) {
    for (const [feat, merit] of Object.entries(ending.schema.feats?.(ending.result) ?? {})) {
      const key = `${ending.schema.game} ${feat}`;
      if (merit >= (best.get(key)?.merit ?? merit)) best.set(key, { ending, merit });
    }
  }
  return new Set(Array.from(best.values(), ({ ending }) => ending));
}

/** The longest start of a list that fits. */
async function mostThatFit<Item>(
  items: readonly Item[],
  fits: (some: readonly Item[]) => Promise<boolean>,
): Promise<readonly Item[]> {
  let [fitting, tooMany] = [0, items.length + 1];
  // Most players' progress fits whole, so that is tried first.
  for (let count = items.length; count > fitting; count = (fitting + tooMany) >> 1) {
    if (await fits(items.slice(0, count))) fitting = count;
    else tooMany = count;
  }
  return items.slice(0, fitting);
}

async function replaysOf(endings: readonly Ending[]): Promise<Contents['replays']> {
  const replays: [Logged, unknown][] = [];
  let length = 0;
  for (const { schema, result } of endings.slice(0, MOST_REPLAYS)) {
    const replay = await openGameStore(schema)
      .loadReplay(result.id)
      .catch(() => undefined);
    const columns = toColumns(replay);
    replays.push([result, columns]);
    // Moves shrink to about a third.
    length += JSON.stringify(columns ?? null).length;
    if (length > COPY_LIMIT * 5) break;
  }
  return replays;
}

/** A backup that is short enough for a clipboard. docs/storage.md says what goes first. */
export async function copyProgress(games: readonly AnyGame[]): Promise<Copied> {
  let isComplete = true;
  const saves: Contents['saves'][number][] = [];
  let log: Ending[] = [];
  for (const schema of games) {
    const results = await openGameStore(schema).loadResults(() => (isComplete = false));
    log = log.concat(results.map((result) => ({ schema, result })));
    const entries = (await tryRead((from) => savesOf(schema, from))) ?? (await savesOf(schema));
    saves.push(...entries.map((entry) => ({ schema, entry })));
  }
  log.sort((a, b) => b.result.endedAt - a.result.endedAt);
  saves.sort((a, b) => b.entry.savedAt - a.entry.savedAt);
  const best = bestAtEachFeat(log);
  const settings = Object.entries(readPreferences());
  const photos = settings.filter((setting) => JSON.stringify(setting).length > LONGEST_SETTING);

  let contents: Contents = {
    settings: settings.filter((setting) => !photos.includes(setting)),
    saves: [],
    endings: [...best],
    replays: [],
  };
  async function fill<Part extends keyof Contents>(
    part: Part,
    more: Contents[Part],
  ): Promise<void> {
    const having = (some: readonly unknown[]): Contents => ({
      ...contents,
      [part]: [...contents[part], ...some],
    });
    const fits = async (some: readonly unknown[]): Promise<boolean> =>
      (await textOf(games, having(some))).length <= COPY_LIMIT;
    contents = having(await mostThatFit<unknown>(more, fits));
  }
  await fill('saves', saves);
  await fill('endings', log.filter((ending) => !best.has(ending)).slice(0, MOST_RESULTS));
  await fill('settings', photos);
  if (contents.endings.length === log.length) await fill('replays', await replaysOf(log));

  return {
    text: await textOf(games, contents),
    isWhole:
      contents.settings.length === settings.length &&
      contents.saves.length === saves.length &&
      contents.replays.length === log.length,
    isComplete,
    carried: contents.endings.length,
    finished: log.length,
  };
}
