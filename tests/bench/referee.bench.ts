// What a tap in a puzzle waits for, as CPU time in Node, at every dig of the Trail.
import { test } from '@playwright/test';
import { range } from '../../src/lib/numbers';
import { notProvenPicture } from '../../src/mines/coach/notProven';
import { puzzleRecord } from '../../src/mines/modes/puzzle';
import { TRAIL_LENGTH } from '../../src/mines/puzzles/regions';
import { trailPuzzle } from '../../src/mines/puzzles/trail';
import { play, replay } from '../../src/mines/rules/game';
import { positionOf } from '../../src/mines/rules/visible';
import { createReferee } from '../../src/mines/session/referee';
import { oddsOf } from '../../src/mines/solver/odds/odds';
import { cpuTime } from './cpuTime';
import { percentile, report } from './report';

test('the referee', async () => {
  const [ahead, proven, stopped] = [[], [], []];
  for (const index of range(TRAIL_LENGTH)) {
    const referee = createReferee();
    let game = replay(puzzleRecord(trailPuzzle(index + 1)));
    while (game.status === 'playing') {
      ahead.push(await cpuTime(() => referee.prepare(game)));
      const { safe, probabilities } = oddsOf(positionOf(game));
      const dig = { action: 'dig', cell: safe[0] };
      proven.push(await cpuTime(() => referee.ruleOn(game, dig)));
      const unsure = probabilities.findIndex((chance) => chance > 0 && chance < 1);
      if (unsure >= 0) stopped.push(await cpuTime(() => notProvenPicture(game, unsure)));
      game = play(game, dig);
    }
  }
  const p99 = (name, times, atMost) =>
    report(`${name}, 99th percentile of ${times.length}`, percentile(times, 0.99), {
      unit: 'ms',
      atMost,
    });
  p99('What is provable, between taps', ahead, 16);
  p99('Ruling on a proven dig', proven, 1);
  p99('The layout of a stopped dig', stopped, 16);
});
