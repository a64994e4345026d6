import { afterEach, expect, test, vi } from 'vitest';
import { dateText } from '../../../src/i18n/intl';
import { addDays, isRealDate, localDate } from '../../../src/lib/dates';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Pacific/Kiritimati', '2026-12-25T10:30Z', '2026-12-26'],
  ['Pacific/Pago_Pago', '2026-12-25T10:30Z', '2026-12-24'],
  // The last minute of a day of 25 hours, and the first after a day of 23.
  ['America/New_York', '2026-11-02T04:59Z', '2026-11-01'],
  ['America/New_York', '2027-03-15T04:00Z', '2027-03-15'],
])('in %s, %s falls on %s', (zone, instant, date) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(new Date(instant))).toBe(date);
});

test.each(['Europe/London', 'Pacific/Apia', 'America/Santiago'])(
  'sums and words are the same in %s, whatever its clocks did',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(addDays('2026-10-25', 1)).toBe('2026-10-26');
    expect(addDays('2011-12-29', 1)).toBe('2011-12-30');
    expect(addDays('2028-03-01', -1)).toBe('2028-02-29');
    expect(dateText('2026-09-06')).toBe('6 September 2026');
  },
);

test.each(['2026-02-29', '2100-02-29', '2026-04-31', '2026-13-01', '2026-00-10', '2026-1-1', ''])(
  '%j is no date',
  (text) => expect(isRealDate(text)).toBe(false),
);
