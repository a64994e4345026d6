import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/lib/refusal';
import { addressOf, parsePosition } from '../../../../src/tiles/rules/link';
import { refusalText } from '../../../../src/tiles/wording';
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

function refusalOf(text) {
  try {
    return parsePosition(text);
  } catch (error) {
    return error;
  }
}

test.each([
  ['', 'wrongTileCount', { count: 0 }, 'this one has 0'],
  ['1,2,3,0', 'wrongTileCount', { count: 4 }, 'needs 9, 16 or 25 numbers, and this one has 4'],
  ['1,2,3,4,x,6,7,0,8', 'notATile', { text: 'x' }, '“x” is not a tile’s number'],
  ['1,2,3,4,-5,6,7,0,8', 'notATile', { text: '-5' }, '“-5” is not'],
  ['1,2,3,4,5.0,6,7,0,8', 'notATile', { text: '5.0' }, '“5.0” is not'],
  ['1,\\x41{0}', 'notATile', { text: '\\x41{0}' }, '“\\x41{0}” is not'],
  ['1,2,3,4,5,6,7,8,9', 'tileTooHigh', { tile: 9, highest: 8 }, 'from 0 to 8, so 9 is too high'],
  ['1,2,3,4,5,5,7,0,8', 'repeatedTile', { tile: 5 }, '5 appears more than once'],
  ['1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0', 'unsolvable', undefined, 'cannot be solved'],
  ['1,2,3,4,5,6,7,8,0', 'alreadySolved', undefined, 'already solved'],
])('“%s” is refused as %s', (text, code, values, cause) => {
  expect(() => parsePosition(text)).toThrow(Refusal);
  expect(refusalOf(text)).toMatchObject({ code, values });
  expect(refusalText(refusalOf(text))).toContain(cause);
});
