import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { range } from '../../src/lib/numbers';
import { mulberry32 } from '../../src/lib/random';
import { randomLayout } from '../../src/mines/solver/layout';
import { withRelease } from '../support/release';
import { randomBoard, scatteredPosition } from '../unit/mines/solver/support';
import { cpuTime } from './cpuTime';
import { expertPositions } from './expertPositions';
import { report } from './report';

// The solver, which serves any field, against that of 1.0.0, which was written for squares alone.
// Both run in this process and take turns, so that whatever slows the machine slows them alike.

const MOST_RATIO = 1.25;
const WARM_UP_TURNS = 4;
const TURNS = 20;

const SHAPES = [
  { width: 16, height: 16, mineCount: 40, count: 400 },
  { width: 30, height: 16, mineCount: 99, count: 150 },
  { width: 30, height: 16, mineCount: 130, count: 100 },
  { width: 30, height: 16, mineCount: 170, count: 50 },
  { width: 100, height: 100, mineCount: 2000, count: 15 },
];

async function solverIn(root) {
  const load = (path) => import(pathToFileURL(join(root, 'src/mines/solver', path)).href);
  const paths = ['generator/generator.ts', 'odds/odds.ts', 'grade.ts'];
  return Object.assign({}, ...(await Promise.all(paths.map(load))));
}

test('the solver against that of 1.0.0', async () => {
  await withRelease(async ({ dist }) => {
    const released = await solverIn(dirname(dist));
    const current = await solverIn(fileURLToPath(new URL('../..', import.meta.url)));

    async function compare(name, run) {
      const times = new Map([released, current].map((solver) => [solver, 0]));
      for (let turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
        for (const solver of turn % 2 ? [released, current] : [current, released]) {
          const ms = await cpuTime(() => run(solver, turn));
          if (turn >= 0) times.set(solver, times.get(solver) + ms);
        }
      }
      const ratio = times.get(current) / times.get(released);
      report(`${name}, ratio of CPU time`, ratio, { atMost: MOST_RATIO });
    }

    for (const { count, ...shape } of SHAPES) {
      const name = `Generating ${shape.width}×${shape.height}/${shape.mineCount}`;
      await compare(name, ({ BoardGenerator }, seed) => {
        const generator = new BoardGenerator(shape, mulberry32(seed));
        for (let made = 0; made < count; made++) generator.next();
      });
    }

    const random = mulberry32(1);
    const boards = range(400).map(() => randomLayout(SHAPES[0], random));
    expect(boards.map((board) => current.gradeOf(board))).toEqual(
      boards.map((board) => released.gradeOf(board)),
    );
    await compare('Grading 16×16/40', ({ gradeOf }) => boards.forEach((board) => gradeOf(board)));

    const scattered = () => scatteredPosition(randomBoard(30, 16, 0.2, random), 0.25, 0, random);
    const positionSets = {
      'Odds in Expert play': range(5).flatMap(() => expertPositions(random)),
      'Odds of scattered numbers': range(15).map(scattered),
    };
    for (const [name, positions] of Object.entries(positionSets)) {
      for (const position of positions.slice(-15)) {
        expect(current.oddsOf(position)).toEqual(released.oddsOf(position));
      }
      await compare(name, ({ oddsOf }) => positions.forEach((position) => oddsOf(position)));
    }
  });
});
