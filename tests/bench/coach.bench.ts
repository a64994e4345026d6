// The coach, timed in Node as CPU time. The worker runs the same functions.
import { test } from '@playwright/test';
import { range } from '../../src/lib/numbers';
import { mulberry32 } from '../../src/lib/random';
import { drillFor } from '../../src/mines/coach/drills';
import { hintFor } from '../../src/mines/coach/hint';
import { hasDrills } from '../../src/mines/coach/lessons';
import { LESSONS } from '../../src/mines/coach/lessonTable';
import { review } from '../../src/mines/coach/review';
import { skillsIn } from '../../src/mines/coach/skills';
import { freeBoard } from '../../src/mines/modes/freeBoards';
import { newGame, play } from '../../src/mines/rules/game';
import { positionOf } from '../../src/mines/rules/visible';
import { oddsOf } from '../../src/mines/solver/odds/odds';
import { CLASSIC, hintsOfGrade, NO_GUESS } from '../unit/mines/coach/support';
import { variedBoard } from '../unit/mines/solver/support';
import { cpuTime, cpuTimes } from './cpuTime';
import { mean, percentile, report } from './report';

const EXPERT = { width: 30, height: 16, mineCount: 99 };

/** A no-guess board cleared one dig at a time with no flags, which gives the coach the most to do. */
function clearedGame(shape, seed) {
  const record = { board: freeBoard({ shape, seed }), rules: NO_GUESS, moves: [] };
  let game = newGame(record.board, record.rules);
  while (game.status === 'playing') {
    for (const cell of oddsOf(positionOf(game)).safe) {
      if (game.covers[cell] === 'open') continue;
      record.moves.push({ action: 'dig', cell, at: 0 });
      game = play(game, record.moves.at(-1));
    }
  }
  return record;
}

const ignore = () => {};

test('review', async () => {
  const games = range(20).map((seed) => clearedGame(EXPERT, seed));
  const times = await cpuTimes(games, (record) => review(record, ignore));
  report('Review of an Expert game, slowest of 20', Math.max(...times), {
    unit: 'ms',
    atMost: 1000,
  });
  report('Review of an Expert game, mean', mean(times), { unit: 'ms' });
  report('Skills in 20 Expert games', await cpuTime(() => skillsIn(games, ignore)), { unit: 'ms' });
  const largest = clearedGame({ width: 100, height: 100, mineCount: 2000 }, 1);
  report('Review of 100×100/2000', await cpuTime(() => review(largest, ignore)), { unit: 'ms' });
});

test('hints', async () => {
  const times = [];
  for (const seed of range(5)) {
    let game = newGame(freeBoard({ shape: EXPERT, seed, grade: 'count' }), NO_GUESS);
    while (game.status === 'playing') {
      let hint;
      times.push(await cpuTime(() => (hint = hintFor({ game, near: null }))));
      game = hint.moves.filter(({ action }) => action === 'dig').reduce(play, game);
    }
  }
  report('Hint in Expert play with no flags, mean', mean(times), { unit: 'ms' });
  report('Hint in Expert play with no flags, slowest', percentile(times, 1), { unit: 'ms' });
});

const BEATS_AIMED_AT = { single: 2, subset: 4, overlap: 4, chain: 8, count: 8 };

for (const [grade, atMost] of Object.entries(BEATS_AIMED_AT)) {
  test(`beats in a ${grade} hint`, () => {
    const shape = { width: 16, height: 16, mineCount: 50 };
    for (const flagging of [true, false]) {
      const hints = hintsOfGrade(grade, 1000, { shape, perBoard: 10, flagging });
      const lengths = hints.map(({ hint }) => hint.beats.length);
      const name = `Beats in 1,000 ${grade} hints, ${flagging ? 'flagging along' : 'with no flags'}`;
      report(`${name}, most`, percentile(lengths, 1), {});
      report(`${name}, median`, percentile(lengths, 0.5), flagging ? { atMost } : {});
    }
  });
}

// With a total on every line, all the clues interlock, which is the worst case for a chain.
test('hints with totals', async () => {
  const lines = range(9).flatMap((line) => [
    range(9).map((x) => line * 9 + x),
    range(9).map((y) => y * 9 + line),
  ]);
  const times = [];
  for (const seed of range(20)) {
    const board = { ...variedBoard(['blanks'], 9, 9, 0.27, mulberry32(seed)), totals: lines };
    let game = newGame(board, CLASSIC);
    while (game.status === 'playing') {
      let hint;
      times.push(await cpuTime(() => (hint = hintFor({ game, near: null }))));
      game = hint.moves.reduce(play, game);
    }
  }
  report('Hint on 9×9 with 18 totals, median', percentile(times, 0.5), { unit: 'ms' });
  report('Hint on 9×9 with 18 totals, slowest', percentile(times, 1), { unit: 'ms' });
});

test('drills', async () => {
  const means = [];
  for (const { id } of LESSONS.filter(hasDrills)) {
    means.push(mean(await cpuTimes(range(10), (seed) => drillFor({ lesson: id, seed }))));
  }
  report('Drill of the rarest pattern, mean of 10', Math.max(...means), { unit: 'ms' });
});
