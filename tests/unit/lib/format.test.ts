import { expect, test } from 'vitest';
import { preciseTime } from '../../../src/lib/format';

test('a time is cut, never rounded up, to tenths or to milliseconds', () => {
  expect([preciseTime(59_999), preciseTime(59_999, 3)]).toEqual(['0:59.9', '0:59.999']);
  expect([preciseTime(67_005), preciseTime(67_005.9, 3)]).toEqual(['1:07.0', '1:07.005']);
});
