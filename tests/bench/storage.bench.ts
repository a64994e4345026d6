// Each length of log gets a browser profile on disk, filled by importing a backup. Start-up is timed
// in turns over all the profiles, so that a busy moment on the machine falls on each of them alike.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { range } from '../../src/lib/numbers';
import { LEVELS } from '../../src/mines/modes/levels';
import { isWin } from '../../src/mines/modes/records';
import { levelBoard } from '../../src/mines/modes/seededBoards';
import { newRecord } from '../../src/mines/modes/spec';
import { VERSION } from '../../src/mines/modes/upgrade';
import { cellsOf } from '../../src/mines/rules/field';
import { toColumns } from '../../src/storage/backup/columns';
import { exportBackup, importBackup } from '../support/backup';
import { inDatabase } from '../support/database';
import { expect, launchProfile, test } from '../support/fixtures';
import { logOf } from './longLog';
import { median, report } from './report';
import { timeToShow } from './timeToShow';

const LENGTHS = [0, 1000, 10_000, 100_000];
const STARTS = 15;
const HOME = '[href="#/mines/trail"]';

/** A game of 30 moves on a 9×9 board. */
const REPLAY = toColumns({
  board: levelBoard(LEVELS[2]),
  rules: { lives: 1, noGuess: true, winByFlags: false },
  moves: range(30).map((move) => ({ action: 'flag', cell: move, at: move * 987 })),
});

/** Level 12, dug in reading order: 150 moves, of which many are lucky. */
const BOARD = levelBoard(LEVELS[11]);
const WIN = toColumns({
  ...newRecord(BOARD),
  moves: cellsOf(BOARD)
    .filter((cell) => !BOARD.mines.includes(cell))
    .map((cell) => ({ action: 'dig', cell, at: cell * 987 })),
});

/** A log of today's version has its findings, and one of version 1 has none. */
function writeBackup(path, length, version = VERSION) {
  const findings = version === VERSION ? { lucky: 0, flags: 30 } : {};
  const finished = logOf(length).map((result) => ({
    result: isWin(result) ? { ...result, ...findings } : result,
    replay: version === VERSION ? REPLAY : WIN,
  }));
  const games = { mines: { version, saves: [], finished } };
  writeFileSync(
    path,
    JSON.stringify({ format: 'surefoot-backup', version: 1, preferences: {}, games }),
  );
}

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function copyProgress(page) {
  await page.getByRole('button', { name: 'Copy my progress' }).click();
  await page.getByText('Your progress is copied.').waitFor();
}

async function startUp(context, address, selector) {
  const page = await context.newPage();
  return timeToShow(page, address, selector).finally(() => page.close());
}

test('a long log of finished games', async ({ baseURL }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const profiles = [];
  for (const length of LENGTHS) {
    const options = { baseURL, serviceWorkers: 'block', permissions: ['clipboard-write'] };
    const page = await launchProfile(info, options, `${length}`);
    page.setDefaultTimeout(600_000);
    const times = { home: [], level: [], statistics: [] };
    profiles.push({ length, context: page.context(), times });
    if (length === 0) continue;
    const path = info.outputPath('backup.json');
    writeBackup(path, length);
    times.import = [await timed(() => importBackup(page, path, 600_000))];
    let exported;
    times.export = [await timed(async () => (exported = await exportBackup(page)))];
    expect(statSync(exported).size).toBeGreaterThanOrEqual(statSync(path).size);
    times.copy = [await timed(() => copyProgress(page))];
    await page.goto('about:blank');
  }

  for (const start of range(STARTS)) {
    for (const { context, times, length } of profiles) {
      times.home.push(await startUp(context, '#/', HOME));
      times.level.push(await startUp(context, '#/mines/level/1', '[role=gridcell]'));
      if (start < 3 && length > 0) {
        times.statistics.push(await startUp(context, '#/stats', '[aria-label=History]'));
      }
    }
  }
  await Promise.all(profiles.map(({ context }) => context.close()));

  const timeOf = (job, length) => median(profiles[LENGTHS.indexOf(length)].times[job]);
  for (const job of ['home', 'level', 'statistics', 'export', 'import', 'copy']) {
    for (const { length, times } of profiles) {
      if (times[job]?.length)
        report(`${job}, ${length} games`, timeOf(job, length), { unit: 'ms' });
    }
  }
  const ratio = (job, long, short, atMost) =>
    report(`${job}, ${long} games over ${short}`, timeOf(job, long) / timeOf(job, short), {
      atMost,
    });
  // "The same time" and "no faster than the log" each allow a fifth for the spread between runs.
  ratio('level', 100_000, 1000, 1.2);
  ratio('home', 10_000, 0, 1.5);
  for (const job of ['statistics', 'export', 'import']) ratio(job, 100_000, 10_000, 12);
});

const unjudgedIn = (page) =>
  inDatabase(page, async (database, settled) => {
    const request = database.transaction('summaries').objectStore('summaries').get('mines');
    return (await settled(request)).summary.counts.unjudged;
  });

test('the seals of 10,000 games from 1.0.0', async ({ baseURL }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const options = { baseURL, serviceWorkers: 'block' };
  const [empty, page] = [
    await launchProfile(info, options, 'empty'),
    await launchProfile(info, options),
  ];
  const path = info.outputPath('backup.json');
  writeBackup(path, 10_000, 1);
  await importBackup(page, path, 600_000);
  const wins = await unjudgedIn(page);
  await page.goto('about:blank');

  const times = { none: [], waiting: [] };
  for (let start = 0; start < STARTS; start++) {
    times.none.push(await startUp(empty.context(), '#/', HOME));
    times.waiting.push(await startUp(page.context(), '#/', HOME));
  }
  report('home, with their wins unjudged, over none', median(times.waiting) / median(times.none), {
    atMost: 1.5,
  });

  await page.goto('#/');
  const time = await timed(() =>
    expect.poll(() => unjudgedIn(page), { timeout: 600_000, intervals: [1000] }).toBe(0),
  );
  report(`judging ${wins} wins in the background`, time, { unit: 'ms' });
  await Promise.all([empty, page].map((each) => each.context().close()));
});
