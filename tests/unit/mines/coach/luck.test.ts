import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luckyMovesIn } from '../../../../src/mines/coach/luck';
import { turnsOf } from '../../../../src/mines/coach/review';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { cellsDugBy, replay } from '../../../../src/mines/rules/game';
import { positionOf } from '../../../../src/mines/rules/visible';
import { ONE_LIFE, records, variedRecords } from '../rules/arbitraryGames';
import { cluesOf, countLayouts } from '../solver/oracle';

test('a move is lucky just when brute force cannot prove all that it opened', () => {
  let found = 0;
  fc.assert(
    fc.property(variedRecords, (record) => {
      const expected = [...record.moves.keys()].filter((index) => {
        const game = replay(record, index);
        const cells = game.status === 'playing' ? cellsDugBy(game, record.moves[index]) : [];
        if (cells.length === 0 || cells.some((cell) => record.board.mines.includes(cell)))
          return false;
        const position = positionOf(game);
        const { safe } = countLayouts(position, cluesOf(position), true);
        return !cells.every((cell) => safe.includes(cell));
      });
      found += expected.length;
      expect(luckyMovesIn(record)).toEqual(expected);
    }),
  );
  expect(found).toBeGreaterThan(10);
});

test('the review finds fault with the same moves', () => {
  fc.assert(
    fc.property(records, (record) => {
      const unproven = [...turnsOf(record)]
        .map(({ judgement }) => judgement)
        .filter(({ verdict, hit }) => verdict !== 'proven' && !hit);
      expect(luckyMovesIn(record)).toEqual(unproven.map(({ move }) => move));
    }),
  );
});

test('a first dig that the rules keep safe is no luck', () => {
  const record = {
    board: boardFromRows(['...', '.*.', '...']),
    moves: [{ action: 'dig', cell: 0, at: 0 }],
  };
  expect(luckyMovesIn({ ...record, rules: ONE_LIFE })).toEqual([0]);
  expect(luckyMovesIn({ ...record, rules: { ...ONE_LIFE, safeFirstDig: true } })).toEqual([]);
});
