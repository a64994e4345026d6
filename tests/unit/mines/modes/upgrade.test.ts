import { expect, test } from 'vitest';
import { upgrade } from '../../../../src/mines/modes/upgrade';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { replay } from '../../../../src/mines/rules/game';
import { ONE_LIFE } from '../rules/arbitraryGames';
import { result } from './results';

const record = {
  board: boardFromRows(['.*.', '...']),
  rules: ONE_LIFE,
  moves: [0, 1].map((cell) => ({ action: 'dig', cell, at: 0 })),
};

test('a classic game of version 1 gains its safe first dig, and ends as it did', () => {
  const upgraded = upgrade('replay', record, 1, { result: result({ kind: 'classic/3x2/1' }) });
  expect(upgraded.rules).toEqual({ ...ONE_LIFE, safeFirstDig: true });
  expect(replay(upgraded).covers).toEqual(replay(record).covers);
  expect(upgrade('save', { id: 'a', record }, 1, { address: '/mines/classic/3x2/1' })).toEqual({
    id: 'a',
    record: upgraded,
  });
});

test('a shared board with no start never had one, and a result stays as it is', () => {
  const save = { id: 'a', record };
  const classic = result({ kind: 'classic/3x2/1' });
  expect(upgrade('replay', record, 1, { result: result({ kind: 'board' }) })).toBe(record);
  expect(upgrade('save', save, 1, { address: '/mines/board/code' })).toBe(save);
  expect(upgrade('result', classic, 1, {})).toBe(classic);
});

test('free play from before version 4 is known for having shown its figures', () => {
  const hadFigures = (kind) => upgrade('result', result({ kind }), 3, {}).hadFigures;
  expect(['free/9x9/10', 'classic/9x9/10', 'level/1', 'board'].map(hadFigures)).toEqual([
    true,
    true,
    undefined,
    undefined,
  ]);
});
