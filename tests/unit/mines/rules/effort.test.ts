import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultOf } from '../../../../src/mines/modes/finish';
import { effortOf, estimatedTime } from '../../../../src/mines/rules/effort';
import { replay } from '../../../../src/mines/rules/game';
import { recordFrom } from '../coach/support';
import { records } from './arbitraryGames';

// The opening is given, and D1, E1, E2, D3 and E3 need a dig each.
const ROWS = ['.....', '...*.', '.....'];

test('a click that changes nothing is wasted, and a hint is no click', () => {
  const moves = ['dig D1', 'chord C2', 'hint E1', 'flag D2', 'dig D2', 'chord C2', 'dig D1'];
  const { useful, wasted, clearedBy } = effortOf(recordFrom(ROWS, [0, 0], moves));
  expect({ useful, wasted }).toEqual({ useful: 3, wasted: 3 });
  expect(clearedBy).toEqual([0, Infinity, Infinity, 5, Infinity]);
});

test('the estimate carries the pace on over the rest of the board, if there was a pace', () => {
  const lostAfter = (...moves) => effortOf(recordFrom(ROWS, [0, 0], [...moves, 'dig D2']));
  expect(estimatedTime(lostAfter('dig D1', 'dig D3'), 2000)).toBe(5000);
  expect(estimatedTime(lostAfter('dig D1'), 0)).toBeNull();
  expect(estimatedTime(lostAfter('flag E1'), 1000)).toBeNull();
});

test('clicks and 3BV agree with the result that is logged', () => {
  fc.assert(
    fc.property(records, fc.boolean(), (played, safeFirstDig) => {
      const isRoomy = played.board.mines.length < played.board.width * played.board.height;
      const record = {
        ...played,
        rules: { ...played.rules, safeFirstDig: safeFirstDig && isRoomy },
      };
      const game = replay(record);
      const { bbbvCleared } = resultOf({ type: 'board' }, { record }, game, {});
      const { useful, wasted, clearedBy } = effortOf(record);
      expect(clearedBy.filter(Number.isFinite)).toHaveLength(bbbvCleared);
      expect(useful + wasted).toBe(record.moves.filter(({ action }) => action !== 'hint').length);
    }),
  );
});
