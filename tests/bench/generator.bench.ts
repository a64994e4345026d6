import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { readBoard } from '../../src/mines/formats/read';
import { boardFromRows } from '../../src/mines/rules/board';
import { coordinates } from '../../src/mines/rules/field';
import { bbbvPartsOf } from '../../src/mines/rules/bbbv';
import { findOnPath } from '../support/chromium.js';
import { SUREFOOT, timed, timedRefusal } from './command';
import { mean, report } from './report';

// `surefoot generate` against Simon Tatham's Mines, which is written in C. Each runs once as a whole
// process and makes the same number of boards; its CPU time is divided by that number.

const PEER = findOnPath(['sgt-mines']) ?? ['/usr/games/sgt-mines'].find(existsSync);
const NO_PEER = 'No ratios without sgt-mines. To install it: sudo apt-get install sgt-puzzles';

const ROWS = [
  { size: '16x16', mines: 40, count: 2500, ratio: 0.5 },
  { size: '30x16', mines: 99, count: 2500, ratio: 0.5, leastBbbv: 165 },
  { size: '30x16', mines: 130, count: 1500, ratio: 0.5 },
  { size: '30x16', mines: 170, count: 300, ratio: 1 },
  { size: '100x100', mines: 2000, count: 100, ratio: 1 },
];

const meanBbbv = (boards) => mean(boards.map((board) => bbbvPartsOf(board).bbbv));

/** Cuts the boards into 3×3 regions. Gives the largest share by which one misses its fair share. */
function unevenness(boards) {
  const [{ width, height, mines }] = boards;
  const regionOf = (cell) => {
    const [x, y] = coordinates(boards[0], cell);
    return Math.floor((3 * x) / width) + 3 * Math.floor((3 * y) / height);
  };
  const fair = new Array(9).fill(0);
  const actual = new Array(9).fill(0);
  for (let cell = 0; cell < width * height; cell++) {
    fair[regionOf(cell)] += (boards.length * mines.length) / (width * height);
  }
  for (const board of boards) for (const mine of board.mines) actual[regionOf(mine)]++;
  return Math.max(...actual.map((count, region) => Math.abs(count / fair[region] - 1)));
}

for (const { size, mines, count, ratio, leastBbbv } of ROWS) {
  test(`generating ${count} boards of ${size}/${mines}`, () => {
    const own = timed(...SUREFOOT, 'generate', `${size}/${mines}`, '--count', count, '--seed', 1);
    const boards = own.lines.map((line) => boardFromRows(JSON.parse(line).rows));
    report('Surefoot, CPU time a board', own.ms / count, { unit: 'ms' });
    report('Surefoot, mean 3BV', meanBbbv(boards), { atLeast: leastBbbv });
    report('Most uneven ninth of the board', 100 * unevenness(boards), { unit: '%', atMost: 5 });
    if (!PEER) return console.log(`    ${NO_PEER}`);

    const peer = timed(PEER, '--generate', count, `${size}n${mines}`);
    const theirs = peer.lines.map((id) => readBoard(Buffer.from(id)).board);
    report('Tatham, CPU time a board', peer.ms / count, { unit: 'ms' });
    report('Ratio of CPU time', own.ms / peer.ms, { atMost: ratio });
    report('Ratio of mean 3BV', meanBbbv(boards) / meanBbbv(theirs), { atLeast: 0.95 });
  });
}

// The slowest of each kind: too dense, too sparse for the grade, and too dense for the grade.
const REFUSED = [
  '100x100/9000',
  '9x9/1 --grade subset',
  '100x100/2 --grade chain',
  '100x100/4200 --grade count',
  '100x100/9000 --grade count',
  '30x16/456 --grade subset',
];

test('refusing a request that cannot be met', () => {
  for (const request of REFUSED) {
    const { lines, ms } = timedRefusal(...SUREFOOT, 'generate', ...request.split(' '), '--seed', 1);
    expect(lines).toEqual([expect.stringContaining('; try ')]);
    report(`${request}, whole process`, ms, { unit: 'ms', atMost: 3000 });
  }
});
