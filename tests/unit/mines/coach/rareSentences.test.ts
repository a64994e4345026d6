import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { say } from '../../../../src/mines/coach/coachMessages';
import { explainDeep } from '../../../../src/mines/coach/explainDeep';
import { inEnglish } from './english';
import { positionFrom } from './support';

// Games seldom reach these sentences, so they are worded here from their values.

const SIZE = { width: 20, height: 2 };
const ROW = { kind: 'row', total: 0, line: 1 };

test.each([
  ['butNoRoom', { left: 1, room: 0 }, 'But then 1 mine would be left, with nowhere to go.'],
  ['butNoRoom', { left: 3, room: 1 }, 'But then 3 mines would be left, with only 1 cell to go in.'],
  ['butBoardHasTooMany', { mines: 2 }, 'But then the board would have two mines too many.'],
  [
    'butTooMany',
    { clue: ROW, mines: 12 },
    'But then row 2 would have 12 mines, which is too many.',
  ],
  [
    'moreThanLeft',
    { addends: [1, 2], left: 2 },
    'That makes 1 + 2 = 3 mines, but only 2 would be left.',
  ],
  ['restHoldsAtMost', { cells: range(9) }, 'The other 9 cells could hold at most 9.'],
  ['soSafe', { cells: range(9) }, 'So A1 and 8 other cells are safe.'],
  ['offerFlagAndDig', { cells: range(3) }, 'Flag, then dig 3 cells'],
  [
    'minesLeft',
    { all: 2000, found: 1999, left: 1 },
    'The board has 2000 mines and 1999 are found: 2000 − 1999 = 1 left.',
  ],
  ['refused', { code: 'noDrill' }, 'No drill turned up for this lesson. Try again.'],
])('%s is worded from %j', (id, values, sentence) => {
  expect(inEnglish(SIZE, [[say(id, values)]])).toEqual([sentence]);
});

test('an argument that is too long to tell names its clues', () => {
  const position = positionFrom(['HHH', '121'], 2);
  const step = { rule: 'chain', clues: [3, 4, 5], safe: [1], mines: [], reasoning: null };
  expect(inEnglish(position, explainDeep(position, step))).toEqual([
    'There are too many cases to list here. Try the ways to fill the 1 at A2, the 2 at B2 and the 1 at C2.',
    'Each way that puts a mine at B1 fails.',
    'So B1 is safe.',
  ]);
});
