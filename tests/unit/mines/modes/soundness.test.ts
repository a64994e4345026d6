import * as v from 'valibot';
import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { puzzleRecord } from '../../../../src/mines/modes/puzzle';
import { gameRecordSchema } from '../../../../src/mines/modes/records';
import { minesSchema } from '../../../../src/mines/modes/schema';
import { trailPuzzle } from '../../../../src/mines/puzzles/trail';
import { SMALL_PUZZLE } from './smallPuzzle';

const stored = (record) => v.safeParse(gameRecordSchema, JSON.parse(JSON.stringify(record)));

test('every puzzle of the Trail is stored whole, with a stopped dig', () => {
  for (const index of range(180)) {
    const board = trailPuzzle(index + 1);
    const record = {
      ...puzzleRecord(board),
      moves: [{ action: 'stop', cell: board.mines[0], at: 0 }],
    };
    expect(stored(record)).toMatchObject({ success: true });
    expect(stored(record).output).toEqual(record);
  }
});

test.each(
  Object.entries({
    'an unknown grid': { grid: 'triangle' },
    'a hole off the board': { holes: [4, 12] },
    'holes out of order': { holes: [9, 4] },
    'a mine in a hole': { mines: [4] },
    'a mine twice': { mines: [10, 10] },
    'an open mine': { open: [10] },
    'an open hole': { open: [4] },
    'an open cell off the board': { open: [12] },
    'a blank mine': { blanks: [10] },
    'a start in a hole': { start: 4 },
    'a total of no cells': { totals: [[]] },
    'a total with a hole': { totals: [[4, 5]] },
    'a total that counts a cell twice': { totals: [[10, 10]] },
  }),
)('a record with %s is not trusted', (_, fault) => {
  expect(stored(puzzleRecord(SMALL_PUZZLE)).success).toBe(true);
  expect(stored(puzzleRecord({ ...SMALL_PUZZLE, ...fault })).success).toBe(false);
});

test('a save belongs only at the address of a puzzle that there is', () => {
  const paths = [
    'trail/180',
    'trail/moor/steep',
    'puzzle/2026-12-29',
    'trail/181',
    'puzzle/2027-13-40',
  ];
  expect(paths.filter((path) => minesSchema.belongsAt({}, `/mines/${path}`))).toEqual(
    paths.slice(0, 3),
  );
});
