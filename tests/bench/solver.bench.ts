import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { addDays } from '../../src/lib/dates';
import { range } from '../../src/lib/numbers';
import { mulberry32 } from '../../src/lib/random';
import { LEVELS } from '../../src/mines/modes/levels';
import { dailyBoard, levelBoard } from '../../src/mines/modes/seededBoards';
import { assessBoard } from '../../src/mines/solver/assess';
import { gradeOf } from '../../src/mines/solver/grade';
import { randomLayout } from '../../src/mines/solver/layout';
import { TooMuchWork } from '../../src/mines/solver/odds/budget';
import { oddsOf } from '../../src/mines/solver/odds/odds';
import { hasReference, NO_REFERENCE, readReference } from '../support/reference';
import { TANGLED, tiledBoard } from '../support/tiledBoards';
import { SUREFOOT, timed } from './command';
import { cpuTime, warmTime } from './cpuTime';
import { expertPositions } from './expertPositions';
import { report } from './report';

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
  const cases = {
    '4000 mines at random, with a start': () => assessBoard(dense),
    '4000 mines at random, with none': () => assessBoard({ ...dense, start: null }),
    'Thousands of starts that all fail': () =>
      assessBoard({ ...tiledBoard(['.*', '*.']), start: null }),
    'Long regions, worked out many times': () =>
      gradeOf(tiledBoard(['..**.*', '......', '...*.*'])),
    'Too tangled to grade': () => expect(() => assessBoard(TANGLED)).toThrow(TooMuchWork),
  };
  for (const [name, run] of Object.entries(cases)) {
    report(name, await cpuTime(run), { unit: 'ms', atMost: 3000 });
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
