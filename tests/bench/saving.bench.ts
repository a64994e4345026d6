// One game on 100×100, at its 20th move and at its 5,600th, each in a browser profile on disk. The
// two take turns at setting and clearing a flag, and the figure is the main thread's CPU time.
import { range } from '../../src/lib/numbers';
import { mulberry32 } from '../../src/lib/random';
import { importBackup } from '../support/backup';
import { savedMoveCounts } from '../support/database';
import { expect, launchProfile, test } from '../support/fixtures';
import { cellNamed } from '../support/mines';
import { median, report } from './report';

const ADDRESS = '/mines/free/100x100/2000';
const [EARLY, LATE] = [20, 5600];
const ROUNDS = 5;
const MOVES_A_ROUND = 20;

/** A backup of a game that has been played row by row from the bottom, so the top is still hidden. */
function backupAfter(moveCount) {
  const random = mulberry32(1);
  const mines = new Set();
  while (mines.size < 2000) mines.add(Math.floor(random() * 10_000));
  const moves = range(moveCount).map((move) => {
    const cell = 9999 - move;
    return { action: mines.has(cell) ? 'flag' : 'dig', cell, at: move * 500 };
  });
  const record = {
    board: { width: 100, height: 100, mines: [...mines].sort((a, b) => a - b), start: null },
    rules: { lives: 1, noGuess: false, winByFlags: false },
    moves,
  };
  const elapsed = moveCount * 500;
  const save = { id: 'long', record, elapsed, startedOn: '2026-01-01', retried: false };
  const saves = [{ address: ADDRESS, savedAt: 1, save }];
  const games = { mines: { version: 1, saves, finished: [] } };
  return Buffer.from(
    JSON.stringify({ format: 'surefoot-backup', version: 1, preferences: {}, games }),
  );
}

/** Runs in the page. `nextSave()` resolves once a save has been committed. */
function watchSaves() {
  const { put } = IDBObjectStore.prototype;
  let onSaved;
  window.nextSave = () =>
    new Promise((resolve, reject) => {
      onSaved = resolve;
      setTimeout(() => reject(new Error('The move was not saved.')), 10_000);
    });
  IDBObjectStore.prototype.put = function (...inputs) {
    if (this.name === 'saves') this.transaction.addEventListener('complete', () => onSaved?.());
    return put.apply(this, inputs);
  };
}

/** Runs in the page. Each move is stored and drawn before the next. */
async function toggleFlag(count) {
  for (let move = 0; move < count; move++) {
    const saved = window.nextSave();
    const press = new KeyboardEvent('keydown', { key: 'f', code: 'KeyF', bubbles: true });
    document.activeElement.dispatchEvent(press);
    await saved;
    await new Promise(requestAnimationFrame);
  }
}

/** Opens the game, and gives a function that reads the tab's CPU time in ms. */
async function openGame(page) {
  await page.addInitScript(watchSaves);
  await page.goto('about:blank');
  await page.goto(`#${ADDRESS}`);
  await page.getByRole('gridcell').first().waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
}

/** For each game, the median CPU time of a move in each of its tabs. */
async function timeMoves(games) {
  const rounds = games.map(() => []);
  // The first round warms up, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, { page, clocks }] of games.entries()) {
      const readAll = () => Promise.all(clocks.map((read) => read()));
      const before = await readAll();
      await page.evaluate(toggleFlag, MOVES_A_ROUND);
      const after = await readAll();
      if (round > 0) rounds[index].push(after.map((time, tab) => time - before[tab]));
    }
  }
  return rounds.map((times) =>
    times[0].map((_, tab) => median(times.map((round) => round[tab])) / MOVES_A_ROUND),
  );
}

function reportMoves(name, early, late, atMost = undefined) {
  report(`${name}, move ${EARLY}`, early, { unit: 'ms' });
  report(`${name}, move ${LATE}`, late, { unit: 'ms' });
  report(`${name}, move ${LATE} over move ${EARLY}`, late / early, { atMost });
}

test('a late move against an early one', async ({ baseURL }, info) => {
  const games = [];
  for (const moveCount of [EARLY, LATE]) {
    const page = await launchProfile(info, { baseURL, serviceWorkers: 'block' }, `${moveCount}`);
    await importBackup(page, backupAfter(moveCount));
    games.push({ moveCount, page, clocks: [await openGame(page)] });
    for (const key of ['Home', 'PageUp']) await page.keyboard.press(key);
    await expect(cellNamed(page, 'A1')).toHaveAccessibleName('A1, hidden');
  }

  const [[earlyAlone], [lateAlone]] = await timeMoves(games);
  // "The same" allows a fifth for the spread between runs.
  reportMoves('One tab', earlyAlone, lateAlone, 1.2);

  for (const { page, clocks } of games) {
    clocks.push(await openGame(await page.context().newPage()));
    await page.bringToFront();
  }
  const [early, late] = await timeMoves(games);
  reportMoves('Two tabs, the one that plays', early[0], late[0], 1.2);
  reportMoves('Two tabs, the one that follows', early[1], late[1]);

  for (const { page, moveCount } of games) {
    const played = 2 * (ROUNDS + 1) * MOVES_A_ROUND;
    await expect.poll(() => savedMoveCounts(page)).toEqual([moveCount + played]);
    await page.context().close();
  }
});
