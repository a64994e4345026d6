import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { explain } from '../../../../src/mines/coach/explain';
import { hintFor } from '../../../../src/mines/coach/hint';
import { proofPages } from '../../../../src/mines/coach/proofPages';
import { review } from '../../../../src/mines/coach/review';
import { cellName, cellsOf } from '../../../../src/mines/rules/field';
import { newGame, play } from '../../../../src/mines/rules/game';
import { positionOf } from '../../../../src/mines/rules/visible';
import { cluesOf, countLayouts } from '../solver/oracle';
import { FIELD_KINDS, variedBoard } from '../solver/support';
import { grammarFaultsIn, inEnglish, proofInEnglish } from './english';
import { CLASSIC, positionFrom } from './support';

/** A page marks only cells that there are, and its words name only cells that its data has. */
function checkPage(board, { lines, clues, shared, safe, mines, known }) {
  expect(cellsOf(board)).toEqual(
    expect.arrayContaining([clues, shared, safe, mines, known].flat()),
  );
  for (const message of lines.flat()) {
    const [text] = inEnglish(board, [[message]]);
    expect(grammarFaultsIn(text), text).toEqual([]);
    const inTotals = message.totals.flatMap((total) => board.totals[total]);
    const spokenOf = [...message.cells, ...inTotals].map((cell) => cellName(board, cell));
    expect(spokenOf).toEqual(expect.arrayContaining(text.match(/\b[A-Z]\d\b/g) ?? []));
  }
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
      for (const page of hint.pages) checkPage(board, page);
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
    [[3, 4, 5], 'Row 2 has no mines, so A2, B2 and C2 are safe.'],
    [[2, 5], 'Column C has no mines, so C1 and C2 are safe.'],
    [[1, 2], 'The plot at B1 has no mines, so B1 and C1 are safe.'],
  ])('of the cells %j is named for its shape', (cells, sentence) => {
    expect(proofInEnglish(withTotal(['HHH', 'HHH'], 1, cells, 0))).toEqual([sentence]);
  });

  test('is a clue beside a number, is marked apart from it, and makes no pattern', () => {
    const position = withTotal(['HHHH', '1BBB'], 1, [0, 1, 2, 3], 1);
    expect(proofInEnglish(position)).toEqual([
      'The 1 at A2 needs one mine, in A1 or B1.',
      'Row 1 needs one mine. It includes both of those cells.',
      'That mine is all that it needs, so C1 and D1 are safe.',
    ]);
    expect(proofPages(explain(position))).toMatchObject([
      { clues: [4], totals: [0], safe: [] },
      { clues: [4], totals: [0], shared: [0, 1], safe: [2, 3], lesson: 'subset' },
    ]);
  });
});

test('two numbers in a line make a named pattern only on squares', () => {
  // On either grid, the 1 at B2 touches all that the 1 at C2 does, and more.
  const position = positionFrom(['BBHB', 'H11B', 'BBHB'], 1);
  const lessonOn = (grid) => proofPages(explain({ ...position, grid }))[0].lesson;
  expect([lessonOn('square'), lessonOn('hex')]).toEqual(['1-1', 'subset']);
});
