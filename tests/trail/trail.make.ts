// `npm run trail` generates the Trail's 180 puzzles, and `PUZZLES=37,52 npm run trail` just those.
// To throw a puzzle out, raise its number's attempt in attempts.json, where none means 0.
// Then pin the new one with `npx vitest run puzzles/trail --update`.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { range } from '../../src/lib/numbers';
import { encodePuzzle } from '../../src/mines/formats/puzzleCode';
import { measurePuzzle } from '../../src/mines/puzzles/measure';
import { pickPuzzle } from '../../src/mines/puzzles/picking/pick';
import { TRAIL_LENGTH } from '../../src/mines/puzzles/regions';
import attempts from './attempts.json' with { type: 'json' };
import { drawPuzzle } from './drawing';

const CODES = new URL('../../src/mines/puzzles/trailCodes.json', import.meta.url);

test('generate the Trail', () => {
  test.setTimeout(0);
  const all = range(TRAIL_LENGTH).map((index) => index + 1);
  const numbers = process.env.PUZZLES?.split(',').map(Number) ?? all;
  expect(all, 'PUZZLES is a list such as 37,52').toEqual(expect.arrayContaining(numbers));

  const codes: string[] = JSON.parse(readFileSync(CODES, 'utf8'));
  for (const number of numbers) {
    const { board, faults } = pickPuzzle(number, attempts[number]);
    const { grade, stickingPoints } = measurePuzzle(board);
    console.log(`${number}: ${grade}, ${stickingPoints} sticking points, ${faults} faults`);
    console.log(`${drawPuzzle(board)}\n`);
    codes[number - 1] = encodePuzzle(board);
    writeFileSync(CODES, `${JSON.stringify(codes, null, 2)}\n`);
  }
});
