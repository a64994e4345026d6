import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { writeMbfHex } from '../../../../src/mines/formats/mbf';
import { writePosition } from '../../../../src/mines/formats/minePosition';
import { writeTatham } from '../../../../src/mines/formats/tatham';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { GRADES } from '../../../../src/mines/rules/grade';
import { bbbvPartsOf } from '../../../../src/mines/rules/bbbv';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { readReference, referencePath } from '../../../support/reference';
import { referenceTest } from '../../referenceTest';
import { read, whyRefused } from './support';

referenceTest('reads every ID from Tatham’s Mines, and writes it as Mines does', () => {
  const games = readReference('tatham.json');
  expect(games).toHaveLength(16);
  for (const { id, unmaskedId, rows, start } of games) {
    const board = boardFromRows(rows, start);
    expect(read(id).board).toEqual(board);
    expect(read(unmaskedId).board).toEqual(board);
    expect(writeTatham(board)).toBe(id);
  }
});

referenceTest('every board that Tatham’s Mines guarantees gets a grade', () => {
  const guaranteed = readReference('tatham.json').filter((game) => game.guaranteed);
  expect(guaranteed).toHaveLength(15);
  for (const { id } of guaranteed) expect(GRADES).toContain(gradeOf(read(id).board));
});

referenceTest('reads every board from JSMinesweeper as MBF, hex and a PTTACG link', () => {
  const boards = readReference('mbf/expected.json');
  expect(boards).toHaveLength(7);
  for (const { file, hex, pttacg, rows, bbbv } of boards) {
    const board = boardFromRows(rows);
    expect(read(readFileSync(referencePath(`mbf/${file}`))).board).toEqual(board);
    expect(read(hex).board).toEqual(board);
    expect(read(`https://example.org/?b=${pttacg.b}&m=${pttacg.m}`).board).toEqual(board);
    expect(writeMbfHex(board)).toBe(hex);
    expect(bbbvPartsOf(board).bbbv).toBe(bbbv);
  }
});

referenceTest('reads and writes back every reference position', () => {
  const positions = readReference('positions.json');
  expect(positions).toHaveLength(63);
  for (const { width, height, mines, rows } of positions) {
    const file = `${width}x${height}x${mines}\n${rows.join('\n')}\n`;
    expect(writePosition(read(file).position)).toBe(file);
  }
});

referenceTest('reads or refuses each of the grids that people write', () => {
  const causes = {
    'dashes-in-first-row.txt': /^Line 1: “-” and “.” on line 2 could both be a safe cell/,
    'spaces-for-cells.txt': /^Line 1: a space could be a cell or a separator/,
    'two-grids.txt': /^Line 6: this may begin a second board/,
    'two-ids.txt': /^Line 1: this has a second board/,
    'underlined-title.txt': /^Line 2: this could be an underline or a row of mines/,
    'wrong-number.txt': /^Line 3: the 3 at D3 touches 2 mines/,
  };
  const answers = Object.entries(readReference('grids/expected.json'));
  expect(answers).toHaveLength(19);
  for (const [name, { rows, start, refused, orRefused }] of answers) {
    const file = readFileSync(referencePath(`grids/${name}`));
    if (refused ?? orRefused)
      expect(
        whyRefused(() => read(file)),
        name,
      ).toMatch(causes[name]);
    else expect(read(file).board, name).toEqual(boardFromRows(rows, start));
  }
});
