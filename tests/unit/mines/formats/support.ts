import fc from 'fast-check';
import { expect } from 'vitest';
import { mulberry32 } from '../../../../src/lib/random';
import { attempt, Refusal } from '../../../../src/lib/refusal';
import { writeMbf, writeMbfHex } from '../../../../src/mines/formats/mbf';
import { readBoardOrPosition } from '../../../../src/mines/formats/read';
import { encodeBoard } from '../../../../src/mines/formats/shareCode';
import { writeTatham } from '../../../../src/mines/formats/tatham';
import { writeTextGrid } from '../../../../src/mines/formats/textGrid';
import { rowsOf } from '../../../../src/mines/rules/board';
import { refusalText } from '../../../../src/mines/wording/refusals';

export const bytesOf = (file) => (typeof file === 'string' ? new TextEncoder().encode(file) : file);
export const read = (file) => readBoardOrPosition(bytesOf(file));

/** The refusal that `act` throws. */
export function refusalOf(act) {
  const result = attempt(act);
  expect(result).toBeInstanceOf(Refusal);
  return result;
}

/** The same, as the player reads it. */
export const whyRefused = (act) => refusalText(refusalOf(act));

export function seededBoard(width, height, density, seed) {
  const random = mulberry32(seed);
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const isMine = cells.map(() => random() < density);
  const safe = cells.filter((cell) => !isMine[cell]);
  const start = random() < 0.8 ? (safe[Math.floor(random() * safe.length)] ?? null) : null;
  return { width, height, mines: cells.filter((cell) => isMine[cell]), start };
}

export function boardsUpTo(longestSide) {
  const side = fc.integer({ min: 1, max: longestSide });
  return fc
    .tuple(side, side, fc.constantFrom(0, 0.05, 0.2, 0.5, 0.95, 1), fc.integer())
    .map((values) => seededBoard(...values));
}

/** The app only reads these links, so this writer is the tests' own. */
function writePttacg(board) {
  const digits = String(Math.max(board.width, board.height)).length;
  const size = [board.width, board.height].map((side) => String(side).padStart(digits, '0'));
  const bits = rowsOf(board).join('').replaceAll('.', '0').replaceAll('*', '1');
  const layout = bits.match(/.{1,5}/g).map((five) => parseInt(five.padEnd(5, '0'), 2).toString(32));
  return `https://example.org/play?b=${size.join('')}&m=${layout.join('')}`;
}

export const WRITERS = [
  { name: 'Tatham ID', write: writeTatham, keepsStart: true },
  {
    name: 'Surefoot link',
    write: (board) => `https://example.org/#/mines/board/${encodeBoard(board)}`,
    keepsStart: true,
  },
  { name: 'PTTACG link', write: writePttacg },
  { name: 'text grid', write: writeTextGrid },
  { name: 'MBF as hex', write: writeMbfHex },
  { name: 'MBF', write: writeMbf, isBinary: true },
];
