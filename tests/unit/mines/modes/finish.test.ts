import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { resultOf } from '../../../../src/mines/modes/finish';
import { parOf } from '../../../../src/mines/modes/par';
import { resultSchema } from '../../../../src/mines/modes/records';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { replay } from '../../../../src/mines/rules/game';
import { ONE_LIFE, records } from '../rules/arbitraryGames';

const END = { endedAt: 1, endedOn: '2026-12-25' };
const LEVEL = { type: 'level', level: 1 };

function finish(record, elapsed = 1000, mode = LEVEL) {
  const save = { id: 'a', record, elapsed, startedOn: null, retried: false };
  return resultOf(mode, save, replay(record), END);
}

// An opening on the left, which the game reveals, and two lone numbers on the right.
const board = boardFromRows(['..*.', '..*.'], [0, 0]);
const played = (...moves) => ({
  board,
  rules: { ...ONE_LIFE, lives: 2 },
  moves: moves.map(([action, cell]) => ({ action, cell, at: 0 })),
});
const CLEAR = [
  ['dig', 3],
  ['dig', 7],
];

test('the opening that the game reveals is no work of the player’s', () => {
  expect(finish(played(...CLEAR))).toMatchObject({ outcome: 'cleared', bbbv: 3, bbbvCleared: 2 });
});

test('wasted actions count, and hints do not', () => {
  expect(finish(played(['chord', 1], ['hint', 3], ...CLEAR))).toMatchObject({
    actions: 3,
    hints: 1,
  });
});

test('stars are for clearing, for no mine or hint, and for beating par', () => {
  const par = parOf({ width: 4, height: 2, mineCount: 2 });
  expect(finish(played(...CLEAR), par - 1).stars).toBe(3);
  expect(finish(played(...CLEAR), par).stars).toBe(2);
  expect(finish(played(['hint', 3], ...CLEAR)).stars).toBe(2);
  expect(finish(played(['dig', 2], ...CLEAR), par).stars).toBe(1);
  expect(finish(played(['dig', 2], ['dig', 6]))).toMatchObject({ outcome: 'lost', stars: 0 });
  expect(finish(played(['dig', 3]))).toMatchObject({ outcome: 'abandoned', stars: 0 });
  expect(finish(played(...CLEAR), 1, { type: 'board', code: '' }).stars).toBe(0);
});

test('any game gives a result that the log accepts', () => {
  fc.assert(
    fc.property(records, (record) => {
      const result = v.parse(resultSchema, finish(record));
      expect(result.bbbvCleared).toBeLessThanOrEqual(result.bbbv);
    }),
  );
});
