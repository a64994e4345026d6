import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/lib/refusal';
import { addressOf, parsePosition } from '../../../../src/tiles/rules/link';
import { anyPosition } from '../support';

test('every position survives its address', () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      expect(parsePosition(addressOf(position).replace('/tiles/board/', ''))).toEqual(position);
    }),
  );
});

test.each([
  '8%2C6%2c7%2C2%2C5%2C4%2C3%2C0%2C1',
  '8, 6, 7, 2, 5, 4, 3, 0, 1',
  '8,%206,7,2,5,4,3,0,1/',
  '8,6,7/2,5,4/3,0,1',
])('%s is read like the clean address', (text) => {
  expect(parsePosition(text)).toEqual([8, 6, 7, 2, 5, 4, 3, 0, 1]);
});

test.each([
  ['', 'this one has 0'],
  ['1,2,3,0', 'needs 9, 16 or 25 numbers, and this one has 4'],
  ['1,2,3,4,x,6,7,0,8', '“x” is not a tile’s number'],
  ['1,2,3,4,-5,6,7,0,8', '“-5” is not'],
  ['1,2,3,4,5.0,6,7,0,8', '“5.0” is not'],
  ['1,2,3,4,5,6,7,8,9', 'from 0 to 8, so 9 is too high'],
  ['1,2,3,4,5,5,7,0,8', '5 appears more than once'],
  ['1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0', 'cannot be solved'],
  ['1,2,3,4,5,6,7,8,0', 'already solved'],
])('“%s” is refused: %s', (text, cause) => {
  expect(() => parsePosition(text)).toThrow(Refusal);
  expect(() => parsePosition(text)).toThrow(cause);
});
