import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../../../src/mines/rules/field';
import { flagTargets, newGame, play } from '../../../../src/mines/rules/game';
import { facesOf } from '../../../../src/mines/rules/visible';
import { intentOf } from '../../../../src/mines/ui/board/intents';

const CHOICES = { tool: 'dig', questionMarks: true, flagByChord: false };

/** The intent of an input on a board of one cell. */
const intentOn = (face, input, choices = {}) =>
  intentOf(
    { target: 0, ...input },
    { field: { width: 1, height: 1 }, faces: [face], ...CHOICES, ...choices },
  );

test.each([
  ['tap', 'finger', 'hidden', 'dig', 'dig'],
  ['hold', 'finger', 'hidden', 'dig', 'flag'],
  ['tap', 'finger', 'hidden', 'flag', 'flag'],
  ['hold', 'finger', 'hidden', 'flag', 'dig'],
  ['tap', 'finger', 'hidden', 'question', 'question'],
  ['tap', 'finger', 2, 'flag', 'chord'],
  ['hold', 'finger', 2, 'dig', undefined],
  ['tap', 'left', 0, 'dig', undefined],
  ['tap', 'both', 2, 'dig', 'chord'],
  ['tap', 'both', 'hidden', 'dig', undefined],
  ['tap', 'right', 2, 'dig', undefined],
  ['tap', 'right', 'hidden', 'dig', 'flag'],
  ['tap', 'right', 'flag', 'dig', 'question'],
  ['tap', 'finger', 'blank', 'dig', undefined],
  ['hold', 'finger', 'blank', 'dig', undefined],
  ['tap', 'finger', 'hole', 'dig', undefined],
])('a %s by %s on %s in %s mode asks to %s', (type, button, face, tool, action) => {
  expect(intentOn(face, { type, button, isClean: true }, { tool })).toEqual(
    action && { action, cell: 0, wasFelt: type === 'hold' },
  );
});

test.each([
  ['dig', 'hidden', 'dig'],
  ['dig', 2, 'chord'],
  ['dig', 0, 'chord'],
  ['chord', 2, 'chord'],
  ['flag', 'flag', 'flag'],
  ['question', 'hidden', 'question'],
])('the key to %s on %s asks to %s, whatever the tool', (action, face, asked) => {
  expect(intentOn(face, { type: 'key', action }, { tool: 'flag' }).action).toBe(asked);
});

test('a hold that was disturbed still flags, but never digs', () => {
  const hold = { type: 'hold', isClean: false };
  expect(intentOn('hidden', hold).action).toBe('flag');
  expect(intentOn('hidden', hold, { tool: 'flag' })).toBeUndefined();
});

test('with question marks off, one can be taken off but not put on', () => {
  const off = { questionMarks: false };
  const key = { type: 'key', action: 'question' };
  expect(intentOn('hidden', key, off)).toBeUndefined();
  expect(intentOn('question', key, off).action).toBe('question');
  expect(intentOn('flag', { type: 'tap', button: 'right' }, off).action).toBe('flag');
});

test('a chord flags just where the setting is on and the rules would plant a flag', () => {
  const cells = fc.uniqueArray(fc.nat(24), { minLength: 10, maxLength: 10 });
  const move = fc.record({ action: fc.constantFrom('dig', 'dig', 'flag'), cell: fc.nat(24) });
  const moves = fc.array(move, { minLength: 20, maxLength: 50 });
  const seen = new Set();
  fc.assert(
    fc.property(fc.constantFrom('square', 'hex'), cells, moves, (grid, picked, moves) => {
      const [holes, blanks, mines] = [[0, 2], [2, 4], [4]].map((part) =>
        picked.slice(...part).sort((one, other) => one - other),
      );
      const field = { width: 5, height: 5, grid, holes, blanks, mines, start: null };
      const game = moves.reduce(play, newGame(field, { lives: 9 }));
      if (game.status !== 'playing') return;
      const context = { ...CHOICES, field, faces: facesOf(game) };
      for (const target of cellsOf(field)) {
        const chord = (flagByChord) =>
          intentOf({ type: 'key', action: 'chord', target }, { ...context, flagByChord }).action;
        expect(chord(true)).toBe(flagTargets(game, target).length > 0 ? 'flagAround' : 'chord');
        expect(chord(false)).toBe('chord');
        seen.add(chord(true));
      }
    }),
  );
  expect(seen.size).toBe(2);
});
