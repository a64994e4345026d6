import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { explain } from '../../../../src/mines/coach/explain';
import { hintFor } from '../../../../src/mines/coach/hint';
import { proofBeats } from '../../../../src/mines/coach/proofBeats';
import { review } from '../../../../src/mines/coach/review';
import { cellCount, cellName, cellsOf } from '../../../../src/mines/rules/field';
import { newGame, play } from '../../../../src/mines/rules/game';
import { positionOf } from '../../../../src/mines/rules/visible';
import { cellsInPlay } from '../../../../src/mines/ui/board/marks';
import { cluesOf, countLayouts } from '../solver/oracle';
import { FIELD_KINDS, variedBoard } from '../solver/support';
import { grammarFaultsIn, proofInEnglish, spoken } from './english';
import { CLASSIC, positionFrom } from './support';

/** A beat marks only cells and totals that there are, and its words name only cells that its data has. */
function checkBeat(board, { sentence, picture }) {
  const totals = (board.totals ?? []).map((_, index) => cellCount(board) + index);
  expect([...cellsOf(board), ...totals]).toEqual(expect.arrayContaining(cellsInPlay(picture)));
  const text = spoken(board, sentence);
  expect(grammarFaultsIn(text), text).toEqual([]);
  const inTotals = sentence.totals.flatMap((total) => board.totals[total]);
  const spokenOf = [...sentence.cells, ...inTotals].map((cell) => cellName(board, cell));
  expect(spokenOf).toEqual(expect.arrayContaining(text.match(/\b[A-Z]\d\b/g) ?? []));
}

test.each(FIELD_KINDS)('with $name, hints and reviews agree with brute force', ({ features }) => {
  const seen = new Set();
  for (const seed of range(50)) {
    const board = variedBoard(features, 5, 4, 0.25, mulberry32(seed));
    const [moves, expected] = [[], []];
    let game = newGame(board, CLASSIC);
    while (game.status === 'playing') {
      const position = positionOf(game);
      const { safe, mines } = countLayouts(position, cluesOf(position), true);
      const hint = hintFor({ game, near: null });
      const isGuess = hint.offer.id === 'offerGuess';
      expect(isGuess).toBe(safe.length === 0);
      for (const beat of hint.beats) checkBeat(board, beat);
      for (const move of hint.moves) {
        if (!isGuess) expect(move.action === 'dig' ? safe : mines).toContain(move.cell);
        game = play(game, move);
        moves.push(move);
        if (move.action === 'dig' && game.changed.length > 0) {
          expected.push(isGuess ? 'forced' : 'proven');
        }
      }
    }
    const verdicts = [];
    review({ board, rules: CLASSIC, moves }, (batch) => verdicts.push(...batch));
    expect(verdicts.map(({ verdict }) => verdict)).toEqual(expected);
    for (const verdict of expected) seen.add(verdict);
  }
  expect(seen).toEqual(new Set(['proven', 'forced']));
});

describe('a total', () => {
  const withTotal = (rows, mineCount, cells, mines) => ({
    ...positionFrom(rows, mineCount),
    totals: [{ cells, mines }],
  });

  test.each([
    [[3, 4, 5], 'Row 2', 'A2, B2 and C2'],
    [[2, 5], 'Column C', 'C1 and C2'],
    [[1, 2], 'The plot at B1', 'B1 and C1'],
  ])('of the cells %j is named for its shape', (cells, total, names) => {
    expect(proofInEnglish(withTotal(['HHH', 'HHH'], 1, cells, 0))).toEqual([
      `${total} has no mines.`,
      `So the cells that it has left (${names}) are safe.`,
    ]);
  });

  test('is a clue beside a number, is marked apart from it, and makes no pattern', () => {
    const position = withTotal(['HHHH', '1BBB'], 1, [0, 1, 2, 3], 1);
    expect(proofInEnglish(position)).toEqual([
      'The 1 at A2 needs one mine, in the cells A1 and B1.',
      'Row 1 needs one mine, in the cells A1, B1, C1 and D1.',
      'The cells A1 and B1 alone fill row 1, so its other cells (C1 and D1) are safe.',
    ]);
    expect(proofBeats(explain(position))).toMatchObject([
      { sentence: { totals: [] }, picture: { clues: [{ id: 4 }] } },
      { sentence: { totals: [0] }, picture: { clues: [{ id: 4 }, { id: 8 }] } },
      { picture: { safe: [2, 3] }, lesson: 'subset' },
    ]);
  });
});

test('two numbers in a line make a named pattern only on squares', () => {
  // On either grid, the 1 at B2 touches all that the 1 at C2 does, and more.
  const position = positionFrom(['BBHB', 'H11B', 'BBHB'], 1);
  const lessonOn = (grid) => proofBeats(explain({ ...position, grid }))[0].lesson;
  expect([lessonOn('square'), lessonOn('hex')]).toEqual(['1-1', 'subset']);
});
