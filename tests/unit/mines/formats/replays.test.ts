import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { read, whyRefused } from './support';

// These files are made up from each format's layout. Their moves are filler.

const file = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
const filler = (length) => range(length).map((index) => (index * 37) % 251);
const MINES = range(10).flatMap((mine) => [(mine % 7) + 1, (mine >> 1) + 1]);
const BOARD = [8, 8, 0, 10, ...MINES];
const MOVES = filler(400);
const DATE = [11, 17, 0x07, 0xd7, 12, 30, 0];
const EVF_REST = [[8, 8, 0, 10, 16, 0, 0, 0, 20, 0, 9, 99], 'Metasweeper\0Ada\0', MOVES];

test.each([
  ['an AVF', file([52, 9, 3, 77, 200, 3], MINES, '[0|1.2.2021|1.2.2021|B20T9.5]', MOVES)],
  ['a custom AVF', file([52, 200, 130, 7, 9, 6, 7, 7, 0, 10], MINES, '[3|W8H8M10|', MOVES)],
  ['an RMV', file('*rmv', [0, 1], MOVES)],
  ['an MVF', file([0x11], 'Minesweeper Clone'.padEnd(73), DATE, BOARD, MOVES)],
  ['an MVF with no signature', file(Buffer.alloc(7), DATE, filler(16), BOARD, MOVES)],
  ['an early MVF', file(BOARD, [0, 0], MOVES, 'Ada'.padEnd(100), '0123456789')],
  ['an EVF of version 2', file([2, 0xe0], ...EVF_REST)],
  ['an EVF of version 3', file([3, 0x20, 0], ...EVF_REST)],
  ['an EVF of version 4', file([4, 0xe8, 0x80], ...EVF_REST)],
  ['a RAWVF', 'Width: 2\nHeight: 2\nBoard:\n0*\n00\nEvents:\n0.000 lc 1 1 (5 7)\n'],
])('%s is a replay, not a board', (_, replay) => {
  expect(whyRefused(() => read(replay))).toMatch(/^This is a replay, not a board/);
});

test('an MBF that begins as a replay does is still a board', () => {
  expect(read(Uint8Array.of(0x11, 0x4d, 0, 1, 3, 3)).board).toMatchObject({
    width: 17,
    height: 77,
  });
});

test('a grid under the title "Board:" is no replay', () => {
  expect(read('Board:\n0*\n00').board.mines).toEqual([1]);
});

test('no format is blamed for another binary file, even one that begins as an MBF could', () => {
  const opening = fc.constantFrom([], [9, 9, 0, 10], [80, 75, 3, 4], [0, 0, 1, 0]);
  const noise = fc.noBias(fc.uint8Array({ minLength: 200, maxLength: 2000, size: 'max' }));
  fc.assert(
    fc.property(opening, noise, (first, rest) => {
      expect(whyRefused(() => read(file(first, rest)))).toMatch(/^This is (not a board,|a replay)/);
    }),
    { numRuns: 1000 },
  );
});
