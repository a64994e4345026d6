import { describe, expect, test } from 'vitest';
import { streakOf } from '../../../../src/mines/modes/streak';
import { phraseText } from '../../../../src/i18n/phrase';
import { DAILY } from '../../../../src/mines/modes/specs/daily';
import { whyRefused } from '../formats/support';
import { NO_PROGRESS, withResults } from '../../../../src/mines/modes/progress';
import { daily } from './results';

const streak = (today, ...games) => {
  const results = games.map((game) => (typeof game === 'string' ? daily(game) : game));
  return streakOf(withResults(NO_PROGRESS, results), today);
};

describe('the streak', () => {
  test('lasts until a whole day has been missed', () => {
    const days = ['2026-12-30', '2026-12-31', '2027-01-01'];
    expect(streak('2027-01-01')).toEqual({ current: 0, best: 0 });
    expect(streak('2027-01-01', ...days)).toEqual({ current: 3, best: 3 });
    expect(streak('2027-01-02', ...days)).toEqual({ current: 3, best: 3 });
    expect(streak('2027-01-03', ...days)).toEqual({ current: 0, best: 3 });
    expect(streak('2027-01-03', ...days, '2027-01-03')).toEqual({ current: 1, best: 3 });
  });

  test('counts a date once, and only for a clear', () => {
    const loss = daily('2026-12-25', { outcome: 'lost' });
    expect(streak('2026-12-25', loss).current).toBe(0);
    expect(streak('2026-12-25', loss, '2026-12-25', '2026-12-25', loss).current).toBe(1);
  });

  test('needs 29 February in a leap year, and in no other', () => {
    expect(streak('2028-03-01', '2028-02-28', '2028-02-29', '2028-03-01').current).toBe(3);
    expect(streak('2028-03-01', '2028-02-28', '2028-03-01').current).toBe(1);
    expect(streak('2027-03-01', '2027-02-28', '2027-03-01').current).toBe(2);
  });

  test('takes an attempt that runs past midnight, but not past the next', () => {
    expect(streak('2026-12-26', daily('2026-12-25', { endedOn: '2026-12-26' })).best).toBe(1);
    expect(streak('2026-12-27', daily('2026-12-25', { endedOn: '2026-12-27' })).best).toBe(0);
  });

  test('is not mended by a late clear', () => {
    const late = daily('2026-12-24', { startedOn: '2026-12-25', endedOn: '2026-12-25' });
    expect(streak('2026-12-25', '2026-12-23', '2026-12-25', late)).toEqual({ current: 1, best: 1 });
  });

  test('breaks on a date that is skipped by flying west over the date line', () => {
    expect(streak('2026-12-26', '2026-12-23', '2026-12-24', '2026-12-26').current).toBe(1);
  });

  test('survives flying east over the date line, into yesterday', () => {
    const days = ['2026-12-24', '2026-12-25', daily('2026-12-26', { endedOn: '2026-12-25' })];
    expect(streak('2026-12-25', ...days)).toEqual({ current: 2, best: 2 });
    expect(streak('2026-12-26', ...days)).toEqual({ current: 3, best: 3 });
  });

  test('keeps a clear from a clock that was set ahead, and ignores it until its date', () => {
    const days = ['2030-06-01', '2030-06-02', '2026-12-25'];
    expect(streak('2026-12-25', ...days)).toEqual({ current: 1, best: 1 });
    expect(streak('2030-06-02', ...days)).toEqual({ current: 2, best: 2 });
  });
});

test('only a real date that has come has a Daily', () => {
  const check = (date) => () => DAILY.check({ type: 'daily', date }, '2026-12-25');
  expect(check('2024-02-29')).not.toThrow();
  expect(check('2026-12-25')).not.toThrow();
  expect(whyRefused(check('2026-12-26'))).toMatch(/26 December 2026 is in the f/);
  expect(whyRefused(check('2026-02-29'))).toMatch(/no such date/);
});

test('a shared result gives the date, time, attempt and hints, and nothing else', () => {
  const date = '2026-12-25';
  const shared = (...log) => {
    const progress = withResults(NO_PROGRESS, log);
    return phraseText(
      DAILY.afterword({ type: 'daily', date }, log.at(-1), progress, date).share.text,
    );
  };
  const lost = daily(date, { outcome: 'lost' });
  expect(shared(lost)).toBe(
    'Surefoot Daily, 25 December 2026: not cleared on attempt 1, with no hints.',
  );
  expect(shared(lost, daily(date, { time: 67_340, hints: 1 }))).toBe(
    'Surefoot Daily, 25 December 2026: cleared in 1:07.3 on attempt 2, with 1 hint.',
  );
});
