import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { say } from '../../../../src/mines/coach/coachMessages';
import { explainDeep } from '../../../../src/mines/coach/explainDeep';
import { checkBeats } from './beatChecks';
import { spoken } from './english';
import { positionFrom } from './support';

// Games seldom reach these sentences, so they are worded here from their values.

const SIZE = { width: 20, height: 2 };
const ROW = { kind: 'row', total: 0, line: 1 };

test.each([
  [
    'butNoRoom',
    { mines: 1, cells: [] },
    'But then the board would need one more, with no cell left.',
  ],
  [
    'butNoRoom',
    { mines: 3, cells: [0] },
    'But then the board would need three more, with only one cell left (A1).',
  ],
  ['butBoardHasTooMany', { mines: 2 }, 'But then the board would have two mines too many.'],
  [
    'butTooMany',
    { clue: ROW, mines: 1, others: [20] },
    'But then row 2 would have one mine too many (A2).',
  ],
  [
    'moreThanLeft',
    { needs: [1, 2], room: [2] },
    'But that makes 1 + 2 = 3, and the board would have 2 left.',
  ],
  [
    'restHoldsAtMost',
    { group: { cells: range(2) } },
    'At most two more can lie in the cells A1 and B1, at one mine to a cell.',
  ],
  ['offerFlagAndDig', { cells: range(3) }, 'Flag, then dig 3 cells'],
  [
    'minesLeft',
    { all: 2000, found: 1999, left: 1 },
    'The board has 2000 mines, and with 1999 found, that leaves 1.',
  ],
  ['refused', { code: 'noDrill' }, 'No drill turned up for this lesson. Try again.'],
])('%s is worded from %j', (id, values, sentence) => {
  expect(spoken(SIZE, say(id, values))).toBe(sentence);
});

test('an argument that is too long to tell names its clues', () => {
  const position = positionFrom(['HHH', '121'], 2);
  const step = { rule: 'chain', clues: [3, 4, 5], safe: [1], mines: [], reasoning: null };
  const beats = explainDeep(position, step);
  expect(checkBeats(position, beats)).toEqual(['reading', 'supposition', 'broken clue', 'refuted']);
  expect(beats.slice(1).map(({ sentence }) => spoken(position, sentence))).toEqual([
    'Suppose B1 were a mine.',
    'Then every way to fill the 1 at A2, the 2 at B2 and the 1 at C2 would fail, though there are too many to show.',
    'That cannot be, so B1 is safe.',
  ]);
});
