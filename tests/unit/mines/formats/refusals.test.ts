import { expect, test } from 'vitest';
import { writePosition } from '../../../../src/mines/formats/minePosition';
import { encodePuzzle } from '../../../../src/mines/formats/puzzleCode';
import { readBoard } from '../../../../src/mines/formats/read';
import { writeMbf, writeMbfHex } from '../../../../src/mines/formats/mbf';
import { encodeBoard } from '../../../../src/mines/formats/shareCode';
import { writeTatham } from '../../../../src/mines/formats/tatham';
import { writeTextGrid } from '../../../../src/mines/formats/textGrid';
import { nothingToPlay } from '../../../../src/mines/modes/nothingToPlay';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { BLANK, HIDDEN, HOLE } from '../../../../src/mines/rules/position';
import { FORMAT_REFUSALS } from '../../../../src/mines/wording/formatRefusals';
import { refusalText } from '../../../../src/mines/wording/refusals';
import { bytesOf, read, refusalOf, whyRefused } from './support';

const APP = 'https://example.org/#';
const GRID = '.*..\n....\n...*';
const BOARD = boardFromRows(GRID.split('\n'), [0, 2]);
const line = 1;

const saveOf = (game) => `SAVEFILE:5:Simon\nGAME:5:${game}`;

/** A code, a file or an act that is refused with it, and its values. */
const CASES = [
  ['fileTooLarge', new Uint8Array(2 ** 20 + 1), { megabytes: 1 }],
  ['emptyFile', ' \n'],
  ['unknownBinary', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 1, 2)],
  ['unknownText', 'Dear diary'],
  ['replayFile', '*rmv'],
  ['positionForBoard', () => readBoard(bytesOf('1x1x1\nH'))],
  ['sizeOutOfRange', '101x9:u00', { line, width: 101, height: 9, maxSide: 100 }],
  ['secondBoard', '2x2:u8\n2x2:u4', { line: 2 }],
  ['secondBoardInLine', '2x2:u8 2x2:u4', { line }],
  ['maybeSecondBoard', `${GRID}\n\n${GRID}`, { line: 5 }],
  ['startOutside', '2x2:2,1,u8', { line, x: 2, y: 1 }],
  ['startOnMine', '2x2:1,0,u4', { line, x: 1, y: 0 }],
  ['puzzleUnwritable', () => encodePuzzle(BOARD)],
  ['notPlainGrid', () => encodeBoard({ ...BOARD, grid: 'hex' })],

  ['codeIncomplete', `${APP}/mines/board/10hz`],
  ['codeDamaged', `${APP}/mines/board/10hzsirE23hDqxj`],
  ['codeTooNew', `${APP}/mines/board/20hz`],
  ['seededLink', `${APP}/mines/level/7`],
  ['undatedDailyLink', `${APP}/mines/daily`, { line }],
  ['freePlayLink', `${APP}/mines/free/9x9/10`, { line }],
  ['localGameLink', `${APP}/mines/review/abc`, { line }],
  ['otherGameLink', `${APP}/blocks`, { line }],
  ['screenLink', `${APP}/settings`, { line }],
  ['foreignLink', 'https://example.org/', { line }],
  ['outputOfPosition', '{"probabilities":[[1]]}', { line }],
  ['outputOfPuzzle', '{"stickingPoints":1,"grid":"hex","rows":["*."]}', { line }],
  ['jsonCutOff', '{"rows":["*."', { line }],
  ['jsonInvalid', '{"rows":["*."],}', { line }],
  ['jsonStart', '{"rows":["*."],"start":1}', { line }],
  ['jsonRows', '{"rows":["*.","."]}', { line }],

  ['notHexDigit', '5x4:u2g003', { line, symbol: 'g' }],
  ['layoutTooShort', '100x100:u2', { line, digits: 1, width: 100, height: 100, needed: 2500 }],
  ['layoutTooLong', '2x1:u80', { line, digits: 2, width: 2, height: 1, needed: 1 }],
  ['layoutOverflows', '3x1:u1', { line }],
  ['tathamParameters', `${saveOf('Mines')}\nCPARAMS:3:big\nDESC:2:u8`, { line: 4 }],
  ['tathamNoLayout', '9x9n10#123', { line }],
  ['tathamMineCount', '2x2n1200:u8', { line, stated: 1200, found: 1 }],
  ['tathamSaveIncomplete', saveOf('Mines'), { line, key: 'DESC' }],
  ['tathamOtherGame', saveOf('Net'), { line: 2, game: 'Net' }],
  ['pttacgNoLayout', '?b=54', { line }],
  ['pttacgSize', '?b=7&m=0', { line }],
  ['notPttacgDigit', '?b=54&m=5z03', { line, symbol: 'z' }],
  ['mbfCutOff', Uint8Array.of(9, 9, 0), {}],
  ['mbfMineCount', '02 02 00 02 01 01', { line, stated: 2, found: 1 }],
  ['mbfMineOutside', '03 02 00 01\n01 02', { line: 2, mine: 1, x: 1, y: 2, width: 3, height: 2 }],
  ['mbfMineTwice', Uint8Array.of(2, 2, 0, 2, 1, 0, 1, 0), { mine: 2, x: 1, y: 0 }],
  ['mbfHalfByte', '02 02 00 01 01 1', { line }],
  ['positionNoHeader', 'HH1\nHH1', { line }],
  ['positionNoRoom', '2x1x5\nHH', { line, width: 2, height: 1, mines: 5 }],
  ['secondPosition', '1x1x0\nH\n1x1x1\nH', { line: 3 }],
  ['notPositionCell', '2x2x1\nHH\nH9', { line: 3, symbol: '9' }],
  ['positionWidth', '2x2x1\nHH\nH', { line: 3, cells: 1, otherLine: 1, width: 2 }],
  ['positionHeight', '2x2x1\nHH', { line, stated: 2, found: 1 }],

  ['notGridCell', '..?.\n.*..', { line, symbol: '?' }],
  ['undecodedCell', Buffer.from('.×.\n×..\n..×', 'latin1'), { line }],
  ['unevenRow', '..*\n.*\n...', { line: 2, cells: 2, otherLine: 1, width: 3 }],
  ['partlySeparated', '..* *.. ...', { line }],
  ['gridUnlikeHeader', `4x3x3\n${GRID}`, { line, stated: '4x3x3', found: '4x3x2' }],
  ['wrongNumber', '1*10\n1131\n001*', { line: 2, number: 3, cell: 'C2', mines: 2 }],
  ['symbolForNumber', '1*10\n1.21\n001*', { line: 2, symbol: '.', cell: 'B2', mines: 1 }],
  ['emptyForNumber', '1,*,1\n1,,1', { line: 2, cell: 'B2', mines: 1 }],
  ['twoMineSymbols', '##*#\n####', { line, symbol: '#', otherLine: 1, other: '*' }],
  ['twoSafeSymbols', '-*--\n....\n...*', { line, symbol: '-', otherLine: 2, other: '.' }],
  ['spaceOrCell', '* *\n* *', { line }],
  ['marginOrColumn', '0,,x,\n0,0,,', { line }],
  ['marginOrRow', 'Board,,\n,,\n,x,', { line: 2 }],
  ['titleOrRow', '1\n\n.\n.', { line }],
  ['underlineOrMines', `Easy\n****\n${GRID}`, { line: 2 }],
  ['underlineOrSafeCells', 'Easy\n----\n-*--', { line: 2 }],
  ['gridOrHex', '0101\n0000', { line }],

  ['boardAllMines', () => nothingToPlay(boardFromRows(['**', '*#']))],
  ['boardWithoutMines', () => nothingToPlay(boardFromRows(['..']))],
  ['boardClearedByStart', () => nothingToPlay(boardFromRows(['..*'], [0, 0]))],
];

test.each(CASES)('%s comes with its values, and is worded as a sentence', (code, given, values) => {
  const refusal = refusalOf(typeof given === 'function' ? given : () => read(given));
  expect({ code: refusal.code, values: refusal.values }).toEqual({ code, values });
  const text = refusalText(refusal);
  expect(text).toMatch(/^[A-Z][^{}]+\.$/);
  expect(text.startsWith('Line ')).toBe(values?.line !== undefined);
  // Each value is shown, and a large number as the file has it.
  for (const value of Object.values(values ?? {})) expect(text).toContain(String(value));
});

test('every code that has words has a case', () => {
  expect(CASES.map(([code]) => code).sort()).toEqual(Object.keys(FORMAT_REFUSALS).sort());
});

test.each(['{line}', '{n, plural, other {#}}', '}{', '<b>Net</b>', '$& $1', 'a\\x41\\u0042\\n\\'])(
  'the file’s own text %j is quoted as it is',
  (game) => {
    expect(whyRefused(() => read(saveOf(game)))).toBe(
      `Line 2: this is a saved game of “${game}”, not of Mines.`,
    );
  },
);

test.each([...'{}\\<$'])('the symbol %s is quoted as it is', (symbol) => {
  expect(whyRefused(() => read(`....\n.*${symbol}.`))).toContain(`Line 2: “${symbol}” is not a`);
});

const UNWRITABLE = [{ grid: 'hex' }, { holes: [5] }, { blanks: [5] }, { totals: [[0, 1, 2, 3]] }];

test.each([encodeBoard, writeTatham, writeMbf, writeMbfHex, writeTextGrid])(
  '%o refuses a board that it would write as another',
  (write) => {
    for (const extra of UNWRITABLE) {
      expect(refusalOf(() => write({ ...BOARD, ...extra })).code).toBe('notPlainGrid');
    }
    const plain = { ...BOARD, grid: 'square', holes: [], blanks: [], totals: [] };
    expect(write(plain)).toEqual(write(BOARD));
  },
);

test.each([
  { grid: 'hex' },
  { holes: [1], cells: Int8Array.of(HIDDEN, HOLE) },
  { cells: Int8Array.of(HIDDEN, BLANK) },
  { totals: [{ cells: [0, 1], mines: 1 }] },
])('a position with %j is not written as another', (extra) => {
  const position = { width: 2, height: 1, mineCount: 1, cells: Int8Array.of(HIDDEN, 1) };
  expect(writePosition(position)).toBe('2x1x1\nH1\n');
  expect(refusalOf(() => writePosition({ ...position, ...extra })).code).toBe('notPlainGrid');
});
