// What a tap waits for, as CPU time in Node: at every dig of the Trail, and of relaxed games.
import { test } from '@playwright/test';
import { range } from '../../src/lib/numbers';
import { luckyMovesIn } from '../../src/mines/coach/luck';
import { notProvenPicture } from '../../src/mines/coach/notProven';
import { freeBoard } from '../../src/mines/modes/freeBoards';
import { EXPERT } from '../../src/mines/modes/freePlay';
import { puzzleRecord } from '../../src/mines/modes/puzzle';
import { newRecord } from '../../src/mines/modes/spec';
import { TRAIL_LENGTH } from '../../src/mines/puzzles/regions';
import { trailPuzzle } from '../../src/mines/puzzles/trail';
import { play, replay } from '../../src/mines/rules/game';
import { positionOf } from '../../src/mines/rules/visible';
import { createReferee } from '../../src/mines/session/referee';
import { oddsOf } from '../../src/mines/solver/odds/odds';
import { cpuTime } from './cpuTime';
import { percentile, report } from './report';

/** Plays each game to its end by proven digs, and reports the times. Gives the finished records. */
async function timeReferee(records, label, targets = []) {
  const [ahead, proven, stopped, played] = [[], [], [], []];
  for (const record of records) {
    const moves = [];
    const referee = createReferee();
    let game = replay(record);
    while (game.status === 'playing') {
      ahead.push(await cpuTime(() => referee.prepare(game)));
      const { safe, probabilities } = oddsOf(positionOf(game));
      const dig = { action: 'dig', cell: safe[0] };
      proven.push(await cpuTime(() => referee.ruleOn(game, dig)));
      const unsure = probabilities.findIndex((chance) => chance > 0 && chance < 1);
      if (unsure >= 0) stopped.push(await cpuTime(() => notProvenPicture(game, unsure)));
      game = play(game, dig);
      moves.push({ ...dig, at: 0 });
    }
    played.push({ ...record, moves });
  }
  const p99 = (name, times, atMost) =>
    report(`${label}: ${name}, 99th percentile of ${times.length}`, percentile(times, 0.99), {
      unit: 'ms',
      atMost,
    });
  p99('what is provable, between taps', ahead, targets[0]);
  p99('ruling on a proven dig', proven, targets[1]);
  p99('the layout of a stopped dig', stopped, targets[2]);
  return played;
}

test('the referee of a puzzle', async () => {
  const records = range(TRAIL_LENGTH).map((index) => puzzleRecord(trailPuzzle(index + 1)));
  await timeReferee(records, 'The Trail', [16, 1, 16]);
});

for (const [label, shape, games, targets] of [
  ['Expert', EXPERT, 20, [16, 1, 16]],
  ['100×100/2000', { width: 100, height: 100, mineCount: 2000 }, 1],
]) {
  test(`relaxed play, and the seal, on ${label}`, async () => {
    const records = range(games).map((seed) =>
      newRecord(freeBoard({ shape, seed }), { relaxed: true }),
    );
    const times = [];
    for (const record of await timeReferee(records, label, targets)) {
      times.push(await cpuTime(() => luckyMovesIn(record)));
    }
    report(`${label}: judging a win, slowest of ${games}`, Math.max(...times), { unit: 'ms' });
  });
}
