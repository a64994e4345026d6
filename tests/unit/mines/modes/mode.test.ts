import { expect, test } from 'vitest';
import { addressOf, modeAt } from '../../../../src/mines/modes/mode';

test.each([
  '/mines/level/7',
  '/mines/daily/2026-01-02',
  '/mines/free/26x15/80',
  '/mines/free/26x15/80/chain',
  '/mines/classic/9x9/10',
  '/mines/board/Ab-_1',
  '/mines/practice/0a1b/12',
])('%s names a mode whose address it is', (path) => {
  expect(addressOf(modeAt(path, '2026-12-25'))).toBe(path);
});

test('the Daily without a date is today’s', () => {
  expect(modeAt('/mines/daily', '2026-12-25')).toEqual({ type: 'daily', date: '2026-12-25' });
});

test.each(['/mines', '/mines/free/9x9', '/mines/free/9x9/10/easy', '/mines/classic/9x9/10/chain'])(
  '%s names no mode',
  (path) => expect(modeAt(path, '2026-12-25')).toBeUndefined(),
);
