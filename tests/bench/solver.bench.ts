import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { addDays } from '../../src/lib/dates';
import { range } from '../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../src/lib/random';
import { LEVELS } from '../../src/mines/modes/levels';
import { dailyBoard, levelBoard } from '../../src/mines/modes/seededBoards';
import { newGame, play } from '../../src/mines/rules/game';
import { positionOf } from '../../src/mines/rules/visible';
import { assessBoard } from '../../src/mines/solver/assess';
import { gradeOf } from '../../src/mines/solver/grade';
import { randomLayout } from '../../src/mines/solver/layout';
import { TooMuchWork } from '../../src/mines/solver/odds/budget';
import { oddsOf } from '../../src/mines/solver/odds/odds';
import { hasReference, NO_REFERENCE, readReference } from '../support/reference';
import { TANGLED, tiledBoard } from '../support/tiledBoards';
import { SUREFOOT, timed } from './command';
import { cpuTime, warmTime } from './cpuTime';
import { report } from './report';

/** Every position of a random Expert game, by a player who digs the safest cell and never flags. */
function expertPositions(random) {
  const board = randomLayout({ width: 30, height: 16, mineCount: 99 }, random);
  const positions = [];
  let game = newGame(board, { lives: 1 });
  while (game.status === 'playing') {
    positions.push(positionOf(game));
    const { probabilities } = oddsOf(positions.at(-1));
    const hidden = range(480).filter((cell) => game.covers[cell] === 'hidden');
    const least = Math.min(...hidden.map((cell) => probabilities[cell]));
    const safest = hidden.filter((cell) => probabilities[cell] === least);
    game = play(game, { action: 'dig', cell: safest[randomBelow(random, safest.length)] });
  }
  return positions;
}

test('exact odds in ordinary Expert play', async () => {
  const random = mulberry32(1);
  const positions = range(30).flatMap(() => expertPositions(random));
  const ms = (await warmTime(() => positions.forEach(oddsOf), 3)) / positions.length;
  report(`Mean of ${positions.length} positions, warm`, ms, { unit: 'ms', atMost: 0.2 });
});

test('surefoot analyze on the positions that other solvers do not finish', () => {
  test.skip(!hasReference, NO_REFERENCE);
  mkdirSync(test.info().outputDir, { recursive: true });
  const file = test.info().outputPath('position.mine');
  const times = readReference('positions-unsolved.json').map(({ width, height, mines, rows }) => {
    writeFileSync(file, [`${width}x${height}x${mines}`, ...rows].join('\n'));
    return timed(...SUREFOOT, 'analyze', file).ms;
  });
  report('Slowest, whole process, with its hint', Math.max(...times), { unit: 'ms', atMost: 3000 });
});

test('assessing an imported 100×100 board', async () => {
  const dense = randomLayout({ width: 100, height: 100, mineCount: 4000 }, mulberry32(1));
  const works = {
    '4000 mines at random, with a start': () => assessBoard(dense),
    '4000 mines at random, with none': () => assessBoard({ ...dense, start: null }),
    'Thousands of starts that all fail': () =>
      assessBoard({ ...tiledBoard(['.*', '*.']), start: null }),
    'Long regions, worked out many times': () =>
      gradeOf(tiledBoard(['..**.*', '......', '...*.*'])),
    'Too tangled to grade': () => expect(() => assessBoard(TANGLED)).toThrow(TooMuchWork),
  };
  for (const [name, work] of Object.entries(works)) {
    report(name, await cpuTime(work), { unit: 'ms', atMost: 3000 });
  }
});

test('making a level or a Daily', async () => {
  const levels = [];
  for (const level of LEVELS) levels.push(await warmTime(() => levelBoard(level), 50));
  report('Slowest level, warm', Math.max(...levels), { unit: 'ms', atMost: 3 });

  const dates = range(365).map((days) => addDays('2027-01-01', days));
  const year = await warmTime(() => dates.forEach(dailyBoard), 3);
  report("Mean of a year's Dailies, warm", year / dates.length, { unit: 'ms', atMost: 3 });
});
