import { expect, test } from 'vitest';
import { encodeBoard } from '../../../../src/mines/formats/shareCode';
import { importBoardOrPosition } from '../../../../src/mines/modes/importBoard';
import { LEVELS } from '../../../../src/mines/modes/levels';
import { dailyBoard, levelBoard } from '../../../../src/mines/modes/seededBoards';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { bytesOf, whyRefused } from './support';

const ROWS = ['.*..', '....', '....', '...*'];
const BOARD = boardFromRows(ROWS, [0, 3]);
const GRID = ROWS.join('\n');
const ID = '4x4:0,3,u4001';
const APP = 'https://example.org/surefoot/#';
const LINK = `${APP}/mines/board/${encodeBoard(BOARD)}`;
const GENERATED = { rows: ROWS, start: [0, 3], bbbv: 3, grade: 'single' };
const OUTPUT = JSON.stringify(GENERATED);

const read = (file) => importBoardOrPosition(bytesOf(file), '2026-12-25');

function saveFile(changes = {}) {
  const entries = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    VERSION: '1',
    GAME: 'Mines',
    PARAMS: '9x9n10',
    CPARAMS: '4x4n2',
    DESC: '0,3,u4001',
    PRIVDESC: 'u4001',
    ...changes,
  };
  return Object.entries(entries)
    .map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}\n`)
    .join('');
}

test.each([
  ...['4', '4n2', '4n2a', '4X0Y3', '4x4n2aX0Y3', '4x4X0Y3', '4X4N2'].map(
    (parameters) => `${parameters}:0,3,u4001`,
  ),
  saveFile(),
  saveFile({ CPARAMS: '4n2aX0Y3' }),
  OUTPUT,
  `$ surefoot generate 4x4/2\n${OUTPUT}\n$`,
  JSON.stringify({ ...GENERATED, openings: 1, grade: null }),
  JSON.stringify(GENERATED, null, 2),
  OUTPUT.replace(/.{12}/g, '$&\n').replace('\n', ''),
  `${ID}\n${GRID}`,
  `${GRID}\n\n${LINK}`,
  `${LINK} or ${ID}`,
  `[${LINK}](${LINK})`,
  `At 12:30 try 4x4:u4001, or ${ID}`,
])('reads %j with its start', (file) => {
  expect(read(file).board).toEqual(BOARD);
});

test('the output for a board with no start has none', () => {
  expect(read(JSON.stringify({ rows: ROWS, start: null })).board.start).toBe(null);
});

test('a link to a level or a dated Daily is that board', () => {
  expect(read(`Try ${APP}/mines/level/7.`).board).toEqual(levelBoard(LEVELS[6]));
  expect(read(`${APP}/mines/daily/2026-12-25/`).board).toEqual(dailyBoard('2026-12-25'));
});

test.each([
  [`${ID} 4x4:0,3,u8001`, /^Line 1: this has a second board/],
  [`${ID} 4x4:1,3,u4001`, /^Line 1: this has a second board/],
  ['?b=44&m=800g ?b=44&m=g00g', /^Line 1: this has a second board/],
  [`4x4:u8001\n${LINK}`, /^Line 2: this is a second board/],
  [`4x4:u8001\n${GRID}`, /^Line 2: this is a second board/],
  [`${OUTPUT}\n${OUTPUT}`, /^Line 2: this is a second board/],
  [saveFile() + saveFile(), /^Line 8: this is a second board/],
  [saveFile({ GAME: 'Net' }), /^Line 3: this is a saved game of “Net”, not of Mines/],
  [saveFile({ DESC: 'r2,u,5a1f' }), /^Line 6: .*click once/],
  [saveFile({ CPARAMS: 'big' }), /parameters are not a size/],
  [saveFile().replace(/^DESC.*/ms, ''), /has no DESC line/],
  ['9:r10,u,5a1f', /click once/],
  ['9n10#123', /click once/],
  ['{"probabilities":[[0.5,null]],"hint":[]}', /analysis of a position/],
  [OUTPUT.slice(0, -5), /cut off/],
  [OUTPUT.replace('[0,3]', '[1,0]'), /start, 1,0, is on a mine/],
  [OUTPUT.replace('[0,3]', '"A4"'), /“start” must be/],
  [OUTPUT.replace('....', '...'), /“rows” must be/],
  ['{"name":"surefoot","rows":3}', /^This is not a board/],
  [`${APP}/mines/level/21`, /no such level/],
  [`${APP}/mines/daily/2026-12-26`, /in the future/],
  [`${APP}/mines/daily/2026-02-30`, /no such date/],
  [`${APP}/mines/daily`, /Daily has no date/],
  [`${APP}/mines/free/9x9/10`, /deals a new board each time/],
  [`${APP}/mines/review/000cd5552606eee724808805`, /a game on one device/],
  [`${APP}/tiles/board/1,2,3,4,5,6,7,0,8`, /another game/],
  [`${APP}/`, /to a screen, and holds no board/],
  ['https://example.org/?b=blue', /this link holds no board/],
])('refuses %j and says why', (file, message) => {
  expect(whyRefused(() => read(file))).toMatch(message);
});
