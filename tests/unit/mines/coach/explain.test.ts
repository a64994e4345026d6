import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { explain } from '../../../../src/mines/coach/explain';
import { chanceText } from '../../../../src/mines/wording/amounts';
import { hintText } from '../../../../src/mines/wording/hintText';
import { grammarFaultsIn, proofInEnglish } from './english';
import { positionFrom, provenPlay, randomBoard } from './support';

const linesOf = (rows, mineCount) => proofInEnglish(positionFrom(rows, mineCount));

test('a message is an id, its values and the cells that it speaks of', () => {
  expect(explain(positionFrom(['FH', '11'], 1))[0].beats[0].sentence).toEqual({
    id: 'hasItsMines',
    values: { clue: { kind: 'number', cell: 2, mines: 1, ink: 'blue' }, others: [0] },
    cells: [2, 0],
    totals: [],
  });
});

test('beside its picture a sentence points, in the inks of what it points at', () => {
  const [{ beats }] = explain(positionFrom(['HHHHH', '11111'], 2));
  expect(beats.map(({ sentence }) => hintText(sentence, 'pointing'))).toEqual([
    '<blue>This 1</blue> needs one mine, in <blue>the blue cells</blue>.',
    '<orange>This 1</orange> needs one mine, in <orange>the orange cells</orange>.',
    '<blue>The blue cells</blue> alone fill <orange>this 1</orange>, so its other cell is safe (the 1-1 pattern).',
  ]);
});

test('single steps name their cells, and the mines come first', () => {
  expect(linesOf(['HHHH', '2221', '0000'], 3)).toEqual([
    'The 2 at A2 has only two cells left (A1 and B1), so those are its mines.',
    'The 2 at B2 has all that it needs (A1 and B1), so its other cell (C1) is safe.',
  ]);
});

test('an empty cell beside a hidden one is explained', () => {
  expect(linesOf(['0H'], 0)).toEqual([
    'The empty cell A1 has no mines.',
    'So the cell that it has left (B1) is safe.',
  ]);
});

test('a subset step names its pattern', () => {
  expect(linesOf(['HHHHH', '11111'], 2)).toEqual([
    'The 1 at A2 needs one mine, in the cells A1 and B1.',
    'The 1 at B2 needs one mine, in the cells A1, B1 and C1.',
    'The cells A1 and B1 alone fill the 1 at B2, so its other cell (C1) is safe (the 1-1 pattern).',
  ]);
});

test('an overlap step keeps two clues, but names the longer pattern that it is part of', () => {
  const position = positionFrom(['HHHHH', 'F222F', '11011'], 4);
  expect(explain(position)[0].step).toMatchObject({ rule: 'overlap', clues: [7, 6] });
  expect(proofInEnglish(position)).toEqual([
    'Look at the 2 at B2, the 2 at C2 and the 2 at D2 together, with the known mines (A2 and E2) taken off.',
    'The 2 at B2 has one mine (A2), so it needs one more, in the cells A1, B1 and C1.',
    'The 2 at C2 needs two mines, in the cells B1, C1 and D1.',
    'The 2 at B2 allows only one in the shared cells (B1 and C1), so the cell beyond them (D1) is a mine.',
    'That leaves one in the cells B1 and C1, which fills the 2 at B2, so its other cell (A1) is safe (the 1-2-1 pattern).',
  ]);
  expect(linesOf(['HHHHHH', 'F2222F', '110011'], 4).at(-1)).toContain('the 1-2-2-1 pattern');
});

test('a chain is an argument, which leaves out no cell that a number needs', () => {
  expect(linesOf(['HHHH', 'F23H', '122H', '01FH'], 6).slice(1)).toEqual([
    'Suppose A1 were a mine.',
    'Then the 2 at B2 would be full, so its other cells (B1 and C1) would be safe.',
    'Then the 3 at C2 would need a mine in every cell that it has left (D1, D2 and D3).',
    'But then the 2 at C3 would have one mine too many (D2, D3 and C4).',
    'That cannot be, so A1 is safe.',
  ]);
});

test('a count shows its arithmetic', () => {
  expect(linesOf(['H1HHH1HHF'], 3)).toEqual([
    'The board has 3 mines, and with 1 found, that leaves 2.',
    'The 1 at B1 needs one mine, in the cells A1 and C1.',
    'The 1 at F1 needs one mine, in the cells E1 and G1.',
    'That makes 1 + 1 = 2, which is every mine left, so all other cells (D1 and H1) are safe.',
  ]);
});

test('with every mine found, all the rest is safe at once, and each cell is named', () => {
  expect(linesOf(['FHHHHHHHHHH'], 1)).toEqual([
    'The board has 1 mine, and with 1 found, that leaves 0.',
    'So every cell that is left (B1, C1, D1, E1, F1, G1, H1, I1, J1 and K1) is safe.',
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
