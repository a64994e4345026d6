import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  COMMANDS,
  DEFAULT_BINDINGS,
  keyNameOf,
  keysOf,
  rebind,
} from '../../../../src/blocks/controls/bindings';

test.each([
  ['z', 'KeyY', 'Z'],
  ['X', 'KeyX', 'X'],
  ['я', 'KeyZ', 'Z'],
  ['!', 'Digit1', '1'],
  [' ', 'Space', 'Space'],
  ['ArrowLeft', 'ArrowLeft', 'Left'],
])('the key %s at %s is called %s', (key, code, name) => {
  expect(keyNameOf({ key, code })).toBe(name);
});

test('a new key replaces the old ones', () => {
  expect(keysOf(rebind(DEFAULT_BINDINGS, 'turnRight', 'W'), 'turnRight')).toEqual(['W']);
});

test('taking the only key of another command swaps the two', () => {
  expect(rebind(DEFAULT_BINDINGS, 'drop', 'C')).toMatchObject({ C: 'drop', Space: 'hold' });
});

test('no series of changes leaves a command without a key', () => {
  const keys = [...Object.keys(DEFAULT_BINDINGS), 'A', 'B'];
  const change = fc.tuple(fc.constantFrom(...COMMANDS), fc.constantFrom(...keys));
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 30, size: 'max' }), (changes) => {
      const bindings = changes.reduce((now, next) => rebind(now, ...next), DEFAULT_BINDINGS);
      const [command, key] = changes.at(-1);
      expect(bindings[key]).toBe(command);
      expect(COMMANDS.filter((each) => keysOf(bindings, each).length === 0)).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});
