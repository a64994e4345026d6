import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, Refusal } from '../../../../src/lib/refusal';
import { MINE, numbersOf, rowsOf } from '../../../../src/mines/rules/board';
import { boardsUpTo, read, whyRefused } from './support';

const ROWS = ['.*..', '....', '...*'];
const GRID = ROWS.join('\n');
const NUMBERED = '1*10\n1121\n001*';

const latin1 = (text) => Buffer.from(text, 'latin1');
const drawn = (mine, safe, separator = '') =>
  ROWS.map((row) => [...row].map((cell) => (cell === '*' ? mine : safe)).join(separator)).join(
    '\n',
  );

test.each([
  ...['*', 'x', 'M', 'B', '#', '@', '9', '💣'].map((mine) => NUMBERED.replaceAll('*', mine)),
  ...['.', '-', ' '].map((blank) => NUMBERED.replaceAll('0', blank)),
  '1,-1,1,0\n1,1,2,1\n0,0,1,-1',
  '1,*,1,\n1,1,2,1\n,,1,*',
  NUMBERED.replace(/\d/g, '$&\ufe0f\u20e3').replace('*', '💥').replace('*', '💣'),
  '||:one:||||:bomb:||||:one:||:zero:\n||:one:|| ||:one:|| ||:two:|| ||:one:||\n:zero::zero:||:one:||||:bomb:||',
  drawn('1', '0'),
  drawn('1', '0', ' '),
  drawn('#', '-'),
  drawn('🚩', '⬛'),
  drawn('💣', '◻\ufe0f'),
  ...[',', ';', '\t', '|', ', '].map((separator) => drawn('x', '', separator)),
  drawn('1', '', ','),
  drawn('"x"', '""', ','),
  '0,x,,0\n,0,0,\n0,,0,x',
  `sep=;\n${drawn('x', '', ';')}`,
  `${drawn('x', '0', ',').replaceAll('\n', ',\n')},\n,,,,`,
  `Easy\n----\n${GRID}`,
  `========\nMy board\n========\n${GRID}`,
  `My board\n********\n${GRID}`,
  `| A | B | C | D |\n|---|---|---|---|\n${drawn('*', '.', ' | ').replace(/.+/g, '| $& |')}`,
  `2026-12-25\n${GRID}`,
  `16 6 4\n${GRID}`,
  `4 3\n${NUMBERED}`,
  `Easy\n\n${drawn('1', '0', ' ')}`,
  `4x3x2\n${NUMBERED}`,
  `4x3x2\n${drawn('1', '0')}`,
  GRID.replace('\n', '\n\n'),
  latin1(`\x93${GRID}\x94`),
  latin1(drawn('*', '.', '\xa0')),
  latin1(`\xc8\xe3\xf0\xe0.\n${GRID}`),
  Buffer.from(`“${GRID}”`, 'utf16le'),
  Buffer.from(`Démineur — 扫雷\n${GRID}`, 'utf16le').swap16(),
])('reads %j', (file) => {
  expect(rowsOf(read(file).board)).toEqual(ROWS);
});

test.each([
  ['#..#\n....\n....', ['*..*', '....', '....']],
  ['Easy\n====\n***\n.*.', ['***', '.*.']],
  [',,\n,*,\n,,\n', ['...', '.*.', '...']],
  ['*,,\n,*,\n,,*', ['*..', '.*.', '..*']],
  ['1110\n1*10\n1110\n0000', ['....', '.*..', '....', '....']],
  ['1x2x1\n11211', ['.*.*.', '.....']],
  ['1*100000\n11100000', ['.*......', '........']],
  ['0000\n0101\n0000', ['....', '.*.*', '....']],
  ['0 1 0 1\n0 0 0 0', ['.*.*', '....']],
])('reads every row and column of %j', (file, rows) => {
  expect(rowsOf(read(file).board)).toEqual(rows);
});

test.each([
  ['1*10\n1131\n001*', /^Line 2: the 3 at C2 touches 2 mines/],
  ['1*10\n1.21\n001*', /^Line 2: the “.” at B2 touches 1 mine/],
  ['1,*,1\n1,,1', /^Line 2: the empty cell at B2 touches 1 mine/],
  [`${GRID}\n\n${GRID}`, /^Line 5: this may begin a second board/],
  [`${GRID}\n\n*.\n..`, /^Line 5: this may begin a second board/],
  [`${GRID}\nBoard two\n${GRID}`, /^Line 4: this may begin a second board/],
  [`#-\n--\n\n${GRID}`, /^Line 4: this may begin a second board/],
  [`${GRID}\n4x3x2\n${GRID}`, /^Line 4: this may begin a second board/],
  ['* 3 1  \n* * 3 2\n2 3 * *', /^Line 1: a space could be/],
  ['1\n\n.\n.', /^Line 1: this could be a title or a row/],
  ['-*--\n....\n...*', /^Line 1: “-” and “.” on line 2 could both be a safe cell/],
  ['##*#\n####', /^Line 1: “#” and “\*” on line 1 could both be a mine/],
  ['.O..\n....', /could both be a safe cell/],
  ['QQQ.\n....\n....', /^Line 1: “Q” is not a mine/],
  [`Easy\n****\n${GRID}`, /^Line 2: this could be an underline or a row of mines/],
  ['Easy\n----\n-*--', /^Line 2: this could be an underline or a row of safe cells/],
  ['* *\n* *', /^Line 1: a space could be a cell or a separator/],
  ['1*1 \n111 \n    ', /^Line 1: a space could be a cell or a separator/],
  ['Board,,\n,,\n,x,', /^Line 2: this empty row could be safe cells or a margin/],
  ['0,,x,\n0,0,,', /^Line 1: the empty column at the edge could be/],
  ['| |*|\n|*| |', /^Line 1: the empty column at the edge could be/],
  ['x,,\n,x', /^Line 2: this row has 2 cells, but the one on line 1 has 3/],
  ['0101\n0000', /^Line 1: this could be a grid or an MBF in hex/],
  [latin1('.×.\n×..\n..×'), /^Line 1: a character here cannot be decoded/],
])('refuses %j and says why', (file, message) => {
  expect(whyRefused(() => read(file))).toMatch(message);
});

test.each([
  'Page\n1',
  '2026',
  'Notes\n---',
  'Dear Sam,\n***\nThe end\nis near\nat last\nI hope',
  'deadbeef',
  'Bob',
  'de ad be ef 00',
  'name,age\nAda,36\nBen,41',
])('%j is not a board, and no format is blamed', (file) => {
  expect(whyRefused(() => read(file))).toMatch(/^This is not a board/);
});

const styles = fc.record({
  mine: fc.constantFrom(...'*xX#@MB19💣💥🚩', ':bomb:', 'Q', '%'),
  safe: fc.constantFrom(...'.0oO-_⬜⬛🟦 ', '', '~'),
  isNumbered: fc.boolean(),
  separator: fc.constantFrom('', ' ', ',', ', ', ';', '\t', '|', ' | '),
  title: fc.constantFrom('', '', 'My board\n', 'Easy\n\n', '# Level 1\n'),
  ending: fc.constantFrom('\n', '\r\n', '\n\n'),
});

function draw(board, { mine, safe, isNumbered, separator, title, ending }) {
  const blank = safe || (separator.trim() || separator === '\t' ? '' : ' ');
  const cells = Array.from(numbersOf(board), (number) => {
    if (number === MINE) return mine;
    return isNumbered && mine !== '1' && number > 0 ? number : blank;
  });
  const rows = rowsOf(board).map((_, y) => cells.slice(y * board.width, (y + 1) * board.width));
  return title + rows.map((row) => row.join(separator) + ending).join('');
}

/** A single column has no separator, so its empty cells cannot be told from blank lines. */
const isWritable = (board, { safe }) => board.width > 1 || safe !== '';

test('a board in any symbols and separators never comes back as another', () => {
  const boards = fc.oneof(boardsUpTo(3), boardsUpTo(6), boardsUpTo(16));
  let readCount = 0;
  fc.assert(
    fc.property(boards, styles, (board, style) => {
      fc.pre(isWritable(board, style));
      const file = draw(board, style);
      const result = attempt(() => read(file));
      if (result instanceof Refusal) return;
      expect(result.board, file).toEqual({ ...board, start: null });
      readCount++;
    }),
    { numRuns: 20_000 },
  );
  // Refusing everything would pass the rest of this test.
  expect(readCount).toBeGreaterThan(12_000);
});

test('two boards with a blank line between them never come back as one', () => {
  const boards = boardsUpTo(5).filter(({ width, height }) => width > 1 && height > 1);
  const known = styles.filter(({ mine, safe }) => !/[Q%~]/.test(mine + safe) && safe.trim());
  fc.assert(
    fc.property(boards, boards, known, (first, second, style) => {
      const file = `${draw(first, style)}\n${draw(second, style)}`;
      expect(() => read(file), file).toThrow(Refusal);
    }),
    { numRuns: 3000 },
  );
});
