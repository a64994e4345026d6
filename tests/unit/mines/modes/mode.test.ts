import { expect, test } from 'vitest';
import { phraseText } from '../../../../src/i18n/phrase';
import { addressOf, isKind, modeAt, specOf } from '../../../../src/mines/modes/mode';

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

test.each([
  ['/mines/level/7', 'level/7', 'Level 7'],
  ['/mines/daily/2026-01-02', 'daily/2026-01-02', 'Daily, 2 Jan'],
  ['/mines/daily/2025-12-25', 'daily/2025-12-25', 'Daily, 25 Dec 2025'],
  ['/mines/puzzle/2025-12-25', 'puzzle/2025-12-25', 'Puzzle, 25 Dec 2025'],
  ['/mines/race/1Ab).', 'race/1Ab', 'Race'],
  ['/mines/free/26X15/080', 'free/26x15/80', '26×15/80'],
  ['/mines/free/9x9/10/chain', 'free/9x9/10/chain', 'Beginner'],
  ['/mines/classic/100x100/2000', 'classic/100x100/2000', '100×100/2000'],
  ['/mines/board/Ab-_1', 'board', 'Shared board'],
  ['/mines/practice/0a1b/0', 'practice', 'Practice'],
])('%s is filed under %s, and titled %s', (path, kind, title) => {
  const mode = modeAt(path, '2026-12-25');
  expect(specOf(mode).kindOf(mode)).toBe(kind);
  expect(isKind(kind)).toBe(true);
  expect(phraseText(specOf(mode).title(mode, '2026-12-25'))).toBe(title);
});

test.each([
  '',
  'constructor',
  'level/0',
  'level/21',
  'daily/2026-02-30',
  'free/09x9/10',
  'free/9x9/81',
  'free/0x9/1',
  'free/9x9/10/easy',
  'classic/101x9/10',
  'classic/9x9/10/chain',
  'board/1',
])('no game is filed under "%s"', (kind) => expect(isKind(kind)).toBe(false));
