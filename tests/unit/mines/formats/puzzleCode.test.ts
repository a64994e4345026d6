import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { attempt } from '../../../../src/lib/refusal';
import { checksumOf, toDigits } from '../../../../src/mines/formats/codeDigits';
import { decodePuzzle, encodePuzzle } from '../../../../src/mines/formats/puzzleCode';
import { fitsPuzzleCode } from '../../../../src/mines/formats/puzzleLimits';
import { encodeBoard } from '../../../../src/mines/formats/shareCode';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { cellsOf } from '../../../../src/mines/rules/field';
import { cellsInLine, shapeOfTotal } from '../../../../src/mines/rules/totals';
import { refusalOf } from './support';

function seededPuzzle(width, height, isHex, seed) {
  const random = mulberry32(seed);
  const some = (items, share) => items.filter(() => random() < share);
  const listed = (name, items) => items.length > 0 && { [name]: items };
  const holes = some(range(width * height), random() / 2);
  const field = { width, height, ...(isHex && { grid: 'hex' }), ...listed('holes', holes) };
  const cells = cellsOf(field);
  const mines = some(cells, 0.3);
  const safe = cells.filter((cell) => !mines.includes(cell));
  const linesOf = (kind, count) =>
    some(range(count), 0.25).map((line) => cellsInLine(field, kind, line));
  const plotOf = cells.map(() => randomBelow(random, 8));
  const plots = range(randomBelow(random, 6))
    .map((plot) => cells.filter((_, index) => plotOf[index] === plot))
    .filter((plot) => plot.length > 0 && shapeOfTotal(field, plot).kind === 'plot');
  const totals = [...linesOf('row', height), ...linesOf('column', isHex ? 0 : width), ...plots];
  return {
    ...field,
    mines,
    start: null,
    ...listed('open', some(safe, 0.2)),
    ...listed('blanks', some(safe, 0.2)),
    ...listed(
      'totals',
      totals.filter(({ length }) => length >= 3),
    ),
  };
}

const puzzles = fc
  .tuple(
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 11 }),
    fc.boolean(),
    fc.integer(),
  )
  .map((values) => seededPuzzle(...values))
  .filter(fitsPuzzleCode);

const SQUARES = {
  ...boardFromRows(['#..*', '*...', '..*.', '.*.#']),
  open: [1, 8],
  blanks: [6],
  totals: [
    [4, 5, 6, 7],
    [1, 5, 9, 13],
    [9, 10, 13, 14],
  ],
};
const HEXAGONS = {
  ...boardFromRows(['#.*', '*..', '#..']),
  grid: 'hex',
  open: [4],
  totals: [[3, 4, 5]],
};

const codeOf = (text) => refusalOf(() => decodePuzzle(text)).code;

// Links that players have sent must open for ever. If this fails, the code is wrong, not the test.
test.each([
  ['10E1LTLZ1TUetiouWOGCz', SQUARES],
  ['1071ftzlJTYu5z', HEXAGONS],
  ['10101010', boardFromRows(['.'])],
])('%s always means the same puzzle', (code, board) => {
  expect(encodePuzzle(board)).toBe(code);
  expect(decodePuzzle(code)).toEqual(board);
});

test('any puzzle comes back from its code', () => {
  fc.assert(
    fc.property(puzzles, (board) => {
      expect(decodePuzzle(encodePuzzle(board))).toEqual(board);
    }),
    { numRuns: 300 },
  );
});

test('a code that is cut off anywhere is incomplete', () => {
  fc.assert(
    fc.property(puzzles.map(encodePuzzle), (code) => {
      for (const length of range(code.length))
        expect(codeOf(code.slice(0, length))).toBe('codeIncomplete');
    }),
    { numRuns: 20 },
  );
});

test('a wrong character or a swapped pair is refused', () => {
  fc.assert(
    fc.property(puzzles.map(encodePuzzle), fc.nat(), fc.nat(61), (code, at, digit) => {
      const place = at % code.length;
      const slips = [
        code.slice(0, place) + toDigits(BigInt(digit), 1) + code.slice(place + 1),
        code.slice(0, place) + code.charAt(place + 1) + code[place] + code.slice(place + 2),
      ];
      for (const slip of slips.filter((text) => text !== code))
        expect(codeOf(slip)).toMatch(/^code/);
    }),
    { numRuns: 300 },
  );
});

test('any digits under a sound checksum are a puzzle with that code, or are damaged', () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 2n ** 300n }), fc.nat(300), (value, shift) => {
      const digits = toDigits(value >> BigInt(shift), 1);
      const body = `1${toDigits(BigInt(digits.length), 2)}${digits}`;
      const code = body + checksumOf(body);
      const result = attempt(() => encodePuzzle(decodePuzzle(code)));
      expect([code, 'codeDamaged']).toContain(result.code ?? result);
    }),
    { numRuns: 500 },
  );
});

test('a code of a later version is too new, and that of a board is no puzzle', () => {
  expect(codeOf(`2${encodePuzzle(SQUARES).slice(1)}`)).toBe('codeTooNew');
  expect(codeOf(encodeBoard(boardFromRows(['.*', '..'])))).toMatch(/^code(Damaged|Incomplete)$/);
});

test('punctuation that came along from a message is ignored', () => {
  expect(decodePuzzle(`${encodePuzzle(SQUARES)}).`)).toEqual(SQUARES);
});

test.each([
  ['is too wide', boardFromRows(['.'.repeat(10)])],
  ['has too many cells', boardFromRows(Array(8).fill('.'.repeat(9)))],
  ['has a start', { ...SQUARES, start: 1 }],
  ['has an open mine', { ...SQUARES, open: [3] }],
  [
    'has plots that overlap',
    {
      ...SQUARES,
      totals: [
        [1, 2, 5],
        [5, 6, 9],
      ],
    },
  ],
  ['has a column of hexagons', { ...HEXAGONS, totals: [[1, 4, 7]] }],
])('a board that %s has no code', (_, board) => {
  expect(refusalOf(() => encodePuzzle(board)).code).toBe('puzzleUnwritable');
});
