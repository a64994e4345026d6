import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/lib/refusal';
import { decodeBoard, encodeBoard } from '../../../../src/mines/formats/shareCode';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { boardsUpTo, whyRefused } from './support';

const BOARD = boardFromRows(['..*.*', '*....', '.....', '...**'], [1, 2]);

// Links that players have sent must open for ever. If this fails, the code is wrong, not the test.
test.each([
  ['10hzsirE23hDqxi', BOARD],
  ['100000005000', boardFromRows(['.'])],
  ['158FR8RM3efHAaBJac9', { width: 30, height: 16, mines: [0, 17, 211, 212, 479], start: null }],
])('%s always means the same board', (code, board) => {
  expect(encodeBoard(board)).toBe(code);
  expect(decodeBoard(code)).toEqual(board);
});

test.each([
  [9, 9, 10, 19],
  [16, 16, 40, 39],
  [30, 16, 99, 71],
])('a %i×%i board with %i mines takes %i characters', (width, height, mineCount, length) => {
  const mines = Array.from({ length: mineCount }, (_, index) => index * 2 + 1);
  expect(encodeBoard({ width, height, mines, start: 0 })).toHaveLength(length);
});

test('a code that is cut off anywhere says that it is incomplete', () => {
  fc.assert(
    fc.property(boardsUpTo(12), (board) => {
      const code = encodeBoard(board);
      for (let length = 0; length < code.length; length++) {
        expect(whyRefused(() => decodeBoard(code.slice(0, length)))).toMatch(/incomplete/);
      }
    }),
    { numRuns: 30 },
  );
});

test('every wrong character and every swapped pair is refused', () => {
  const code = encodeBoard(BOARD);
  const slips = [...code].flatMap((digit, place) => [
    ...[...'019AZaz-'].map((other) => code.slice(0, place) + other + code.slice(place + 1)),
    code.slice(0, place) + code.charAt(place + 1) + digit + code.slice(place + 2),
  ]);
  for (const slip of slips.filter((text) => text !== code)) {
    expect(() => decodeBoard(slip), slip).toThrow(Refusal);
  }
});

test('punctuation that came along from a message is ignored', () => {
  expect(decodeBoard(`${encodeBoard(BOARD)}).`)).toEqual(BOARD);
});

test('a code of a later version asks for an update', () => {
  expect(whyRefused(() => decodeBoard(`2${encodeBoard(BOARD).slice(1)}`))).toMatch(/newer version/);
});
