// Progress that a test needs but is not about. It is written as version 1.0.0 stored it, which
// every later version opens, so a change of format changes nothing here.
import { BACKSTAGE, restoreDatabase } from './database';

/** A finished game of Mines of a kind such as `free/9x9/10`: a clean win, but for `changes`. */
export function result(kind, changes = {}) {
  const day = changes.startedOn ?? '2026-01-01';
  return {
    endedAt: Date.parse(`${day}T12:00Z`),
    kind,
    outcome: 'cleared',
    startedOn: day,
    endedOn: day,
    time: 60_000,
    stars: 0,
    bbbv: 20,
    bbbvCleared: 20,
    actions: 25,
    hints: 0,
    livesLost: 0,
    retried: false,
    ...changes,
  };
}

/** Wins at levels 1 to `last`, with two stars each. */
export const clearedLevels = (last) =>
  Array.from({ length: last }, (_, index) => result(`level/${index + 1}`, { stars: 2 }));

/** A Daily that was cleared on its day. */
export const clearedDaily = (date) => result(`daily/${date}`, { startedOn: date });

/** A finished puzzle of a kind such as `trail/7`: perfect, but for `changes`. */
export const finishedPuzzle = (kind, changes = {}) => result(kind, { stops: 0, ...changes });

const gamesOf = (results) =>
  results.map(({ replay, endedAt, ...rest }, index) => ({
    replay,
    result: { id: `seeded${index}`, endedAt: endedAt + index, ...rest },
  }));

/** The same games as `seedResults` takes, as the content of a backup file. */
export const backupOf = (results) =>
  Buffer.from(
    JSON.stringify({
      format: 'surefoot-backup',
      version: 1,
      preferences: {},
      games: { mines: { version: 1, saves: [], finished: gamesOf(results) } },
    }),
  );

/**
 * Logs finished games of Mines, the oldest first, in a profile that has not opened the app yet. A
 * game has a review only if it comes with a `replay`: `{ board, rules, moves }`.
 */
export async function seedResults(page, results, origin = '') {
  await page.goto(origin + BACKSTAGE);
  if (await page.evaluate(async () => (await indexedDB.databases()).length > 0)) {
    throw new Error('Seed the results before the app first opens its database.');
  }
  const games = gamesOf(results);
  const store = (records, indexes = []) => ({ autoIncrement: false, indexes, records });
  const recordsOf = (part) =>
    games
      .filter((game) => game[part])
      .map((game) => [['mines', game.result.id], { version: 1, data: game[part] }]);
  await restoreDatabase(page, {
    version: 1,
    stores: {
      results: store(recordsOf('result')),
      replays: store(recordsOf('replay')),
      summaries: store([]),
      saves: store([], [['savedAt', 'savedAt']]),
      setAside: { ...store([]), autoIncrement: true },
    },
  });
}
