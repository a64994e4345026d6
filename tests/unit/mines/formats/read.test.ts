import { describe, expect, test } from 'vitest';
import { readBoard } from '../../../../src/mines/formats/read';
import { boardFromRows, rowsOf } from '../../../../src/mines/rules/board';
import { bytesOf, read, seededBoard, WRITERS, whyRefused } from './support';

const ROWS = ['..*.*', '*....', '.....', '...**'];
const BOARD = boardFromRows(ROWS, [1, 2]);
const GRID = ROWS.join('\n');
const POSITION = '4x3x2\n01HH\n01FH\n011H\n';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const between = (separator) => ROWS.map((row) => [...row].join(separator)).join('\n');

const WAYS_TO_SAVE = {
  'a BOM': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no BOM': utf16,
  'big-endian UTF-16 with no BOM': (text) => utf16(text).swap16(),
  CRLF: (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}\n,,,\n`,
  'a title': (text) => `My best board\n${text}`,
  'a title with a size in it': (text) => `Beginner 5x4: 5 mines\n${text}`,
  'a title in Windows-1252': (text) => Buffer.from(`Démineur, 2026\n\n${text}`, 'latin1'),
  'white space': (text) => text.replace(/^.+$/gm, ' \t$&\u00a0 '),
  quotes: (text) => text.replace(/^.+$/gm, '"$&"'),
  'curly quotes': (text) => `“${text.trim()}”`,
  'a code fence': (text) => `\`\`\`\n${text}\n\`\`\``,
};

describe.each(Object.entries(WAYS_TO_SAVE))('with %s', (_, save) => {
  test.each(WRITERS.filter(({ isBinary }) => !isBinary))('$name is the same board', ({ write }) => {
    expect(read(save(write(BOARD)))).toEqual(read(write(BOARD)));
  });

  test('a position is the same position', () => {
    expect(read(save(POSITION))).toEqual(read(POSITION));
  });
});

test.each([
  ...[' ', '\t', ',', ', ', ';', '","', ' | '].map(between),
  GRID.replaceAll('*', 'x').replaceAll('.', '0'),
  GRID.replaceAll('*', 'X').replaceAll('.', 'O'),
  GRID.replaceAll('...', '…'),
  `*** Easy ***\n${GRID}`,
  `Too good\n${GRID}`,
  `2026\n${GRID}`,
  `Board,,,,\n,,,,\n${between(',')}`,
  `5x4x5\n${GRID}`,
  '5x4:2c003',
  '5X4:1,2,U2C003',
  '5x4n5:1, 2, u2c003',
  'Try this one (5x4:1,2,u2c003).\nGood luck',
  '5x4:1,2,u2c\n003',
  'https://example.org/mines.html#5x4%3A1%2C2%2Cu2c003',
  'https://example.org/?m=5G03&b=54#top',
  '<a href="play?b=0504&amp;m=5g03">',
  '05040005020004000001030304 03'.toUpperCase(),
  '05 04 00 05\n04 03\n03 03\n00 01\n04 00\n02 00',
  '0x05, 0x04, 0x00, 0x05, 0x02, 0x00, 0x04, 0x00, 0x00, 0x01, 0x03, 0x03, 0x04, 0x03',
])('reads %j', (file) => {
  expect(rowsOf(read(file).board)).toEqual(ROWS);
});

test.each([
  ['0', ['.']],
  ['000\n000', ['...', '...']],
  ['0x0x0', ['.*.*.']],
  ['0x00\n0000', ['.*..', '....']],
  ['01 01\n00 00', ['.']],
])('tells what %j is, though it could begin another format', (file, rows) => {
  expect(rowsOf(read(file).board)).toEqual(rows);
});

test('a dense MBF with no control character in it is not taken for text', () => {
  const { mines } = seededBoard(100, 100, 1, 1);
  const printable = mines.filter((cell) => cell % 100 >= 32 && cell >= 3200).slice(0, 0x0920);
  const board = { width: 100, height: 100, mines: printable, start: null };
  expect(read(WRITERS.at(-1).write(board)).board).toEqual(board);
});

test('a position may be in lower case, with mines shown and a note after it', () => {
  expect(read('4 X 3 X 2\n0 1 ? m\n0 1 f h\n0 1 1 h\nSaved on Monday')).toEqual(read(POSITION));
});

test.each([
  [' \n', /empty/],
  ['Dear diary', /not a board/],
  [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0), /not a board/],
  [new Uint8Array(2 ** 20 + 1), /limit of 1 MB/],
  ['Title\n\n..*\n.*\n...', /^Line 4: this row has 2 cells, but the one on line 3 has 3/],
  ['..?.\n.*..\n....', /^Line 1: “\?” is not a mine/],
  ['....\n.*..\nThe end', /^Line 3: “T” is not a mine/],
  ['0,#REF!,x\n0,0,0', /^Line 1: “#REF!” is not a mine/],
  ['0.0,x\nx,0.0', /^Line 1: only some of these cells/],
  ['..* *.. ...', /^Line 1: only some of these cells/],
  ['0,about 0,x,0\n0,0,0,0', /^Line 1: “a” is not a mine/],
  ['oopoo\nooxo', /^Line 1: “p” is not a mine/],
  ['.'.repeat(101), /101×1, but the limits are 1×1 and 100×100/],
  ['.\n'.repeat(101), /1×101/],
  [`5x4x6\n${GRID}`, /^Line 1: this says 5x4x6, but the grid is 5x4x5/],
  ['9x9:r10,u,5a1f', /click once/],
  ['9x9n10#123', /click once/],
  ['101x9:u00', /101×9/],
  [
    '\n5x4:1,2,u2c00',
    /^Line 2: the layout is incomplete: it has 4 digits, and a 5×4 board needs 5/,
  ],
  ['5x4:1,2,u2c0030', /too long/],
  ['5x4:1,2,u2g003', /“g” is not a hex digit/],
  ['5x4:5,2,u2c003', /start, 5,2, is outside/],
  ['5x4:2,0,u2c003', /start, 2,0, is on a mine/],
  ['5x4n6:u2c003', /says 6 mines, but its layout has 5/],
  ['3x1:u1', /mine outside the board/],
  ['5x4:u2c003\n5x4:u2c005', /^Line 2: this is a second board/],
  ['?b=54', /incomplete/],
  ['?b=54&m=5g0', /incomplete/],
  ['?b=54&m=5z03', /“z” is not a digit/],
  ['?b=7&m=0', /not a size/],
  ['?b=22&m=1', /mine outside the board/],
  ['02 02 00 02\n00 00\n02 01', /^Line 3: mine 2, at 2,1, is outside the 2×2 board/],
  ['02 02 00 02 01 01 01 01', /mine 2, at 1,1, is listed twice/],
  ['02 02 00 02 01 01', /count says 2 mines, but it has the bytes for 1/],
  ['02 02 00 01 01 1', /a hex digit is missing/],
  ['02 02 00 01 01 0g', /“g” is not a hex digit/],
  [Uint8Array.of(9, 9, 0, 10, 1, 1), /^The MBF’s count says 10 mines/],
  [Uint8Array.of(9, 9, 0), /cut off/],
  [Uint8Array.of(200, 200, 0, 1, 5, 5), /200×200/],
  [Uint8Array.of(200, 200, 0, 0), /200×200/],
  ['HH1\nHH1', /^Line 1: a position needs a line such as/],
  ['2x2x1\nHH\nH9', /^Line 3: “9” is not a cell/],
  ['2x2x1\nHH\nH', /^Line 3: this row has 1 cell, but line 1 says 2/],
  ['2x2x1\nHH', /says 2 rows, but the file has 1/],
  ['2x2x1\nHH\nHH\nHH', /says 2 rows, but the file has 3/],
  ['1x1x0\nH\n1x1x1\nH', /^Line 3: this is a second/],
  ['2x2x5\nHH\nHH', /no room for 5 mines/],
  ['101x1x0\nH', /101×1/],
])('refuses broken file %# and says why', (file, message) => {
  expect(whyRefused(() => read(file))).toMatch(message);
});

test('a position is no board to play', () => {
  expect(whyRefused(() => readBoard(bytesOf(POSITION)))).toMatch(/position/);
});
