import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { explain } from '../../../../src/mines/coach/explain';
import { chanceText } from '../../../../src/mines/wording/messageText';
import { grammarFaultsIn, proofInEnglish } from './english';
import { positionFrom, provenPlay, randomBoard } from './support';

const linesOf = (rows, mineCount) => proofInEnglish(positionFrom(rows, mineCount));

test('a message is an id, its values and the cells that it speaks of', () => {
  expect(explain(positionFrom(['FH', '11'], 1))[0].lines).toEqual([
    [
      {
        id: 'fullClue',
        values: { clue: { kind: 'number', cell: 2, mines: 1 }, mines: 1, others: [0], cells: [1] },
        cells: [2, 1, 0],
        totals: [],
      },
    ],
  ]);
});

test('single steps name their cells, and the mines come first', () => {
  expect(linesOf(['HHHH', '2221', '0000'], 3)).toEqual([
    'The 2 at A2 touches only two hidden cells, so A1 and B1 are mines.',
    'The 2 at B2 already has its two mines, at A1 and B1, so C1 is safe.',
  ]);
});

test('an empty cell beside a hidden one is explained', () => {
  expect(linesOf(['0H'], 0)).toEqual(['A1 is empty: it touches no mines, so B1 is safe.']);
});

test('a subset step names its pattern', () => {
  expect(linesOf(['HHHHH', '11111'], 2)).toEqual([
    'The 1 at A2 needs one mine, in A1 or B1.',
    'The 1 at B2 needs one mine. It touches both of those cells.',
    'That mine is all that it needs, so C1 is safe.',
    'This is the 1-1 pattern.',
  ]);
});

test('an overlap step keeps two clues, but names the longer pattern that it is part of', () => {
  const position = positionFrom(['HHHHH', 'F222F', '11011'], 4);
  expect(explain(position)[0].step).toMatchObject({ rule: 'overlap', clues: [7, 6] });
  expect(proofInEnglish(position)).toEqual([
    'The 2 at C2 needs two mines, among B1, C1 and D1.',
    'B1 and C1 can hold only one, because they touch the 2 at B2, which needs just one more.',
    'So D1 is a mine, and the other mine is in B1 or C1.',
    'That fills the 2 at B2, so A1 is safe.',
    'This is part of the 1-2-1 pattern, once known mines are taken off the numbers.',
  ]);
  expect(linesOf(['HHHHHH', 'F2222F', '110011'], 4).at(-1)).toContain('the 1-2-2-1 pattern');
});

test('a chain is an argument, one clause to a line', () => {
  expect(linesOf(['HHHH', 'F23H', '122H', '01FH'], 6)).toEqual([
    'Suppose A1 were a mine.',
    'Then the 2 at B2 would be full, so B1 and C1 would be safe.',
    'Then the 3 at C2 would need mines at D2 and D3.',
    'But then the 2 at C3 would touch three mines, which is too many.',
    'So A1 is safe.',
  ]);
});

test('a count shows its arithmetic', () => {
  expect(linesOf(['H1HHH1HHF'], 3)).toEqual([
    'The board has 3 mines and 1 is found: 3 − 1 = 2 left.',
    'The 1 at B1 needs one mine, in A1 or C1.',
    'The 1 at F1 needs one mine, in E1 or G1.',
    'That makes 1 + 1 = 2, which is every mine left.',
    'So D1 and H1 are safe.',
  ]);
});

test('with every mine found, all the rest is safe at once', () => {
  expect(linesOf(['FHH'], 1)).toEqual([
    'The board has 1 mine and 1 is found: 1 − 1 = 0 left.',
    'So B1 and C1 are safe.',
  ]);
});

test('there are no steps where a guess is needed', () => {
  expect(linesOf(['HH', '11'], 1)).toEqual([]);
  expect(linesOf(['HH', 'HH'], 1)).toEqual([]);
});

test('number and grammar agree in every hint of many games', () => {
  for (const seed of range(120)) {
    for (const { position } of provenPlay(randomBoard(seed, 8, 8, 14), { flagging: seed % 2 })) {
      const text = proofInEnglish(position).join('\n');
      expect(grammarFaultsIn(text), text).toEqual([]);
    }
  }
});

test('a chance reads as 0% or 100% only when it is certain', () => {
  const chances = [0, 1e-9, 0.01, 0.125, 0.99, 1 - 1e-9, 1];
  expect(chances.map(chanceText)).toEqual([
    '0%',
    'under 1%',
    '1%',
    '13%',
    '99%',
    'over 99%',
    '100%',
  ]);
});
