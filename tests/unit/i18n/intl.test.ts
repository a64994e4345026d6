import { i18n } from '@lingui/core';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import {
  dateText,
  listText,
  numberText,
  percentText,
  sentencesText,
  verbatim,
} from '../../../src/i18n/intl';

afterEach(() => {
  i18n.activate('en', ['en-GB']);
  vi.unstubAllEnvs();
});

test('a list has no comma before its last word', () => {
  expect(listText([])).toBe('');
  expect(listText(['A1'])).toBe('A1');
  expect(listText(['A1', 'B2'])).toBe('A1 and B2');
  expect(listText(['A1', 'B2', 'C3'])).toBe('A1, B2 and C3');
  expect(listText(['A1', 'B2', 'C3'], 'or')).toBe('A1, B2 or C3');
});

test('sentences are parted by a space, but not after a full-width stop', () => {
  expect(sentencesText([false, 'One.', undefined, '', 'Two.', false])).toBe('One. Two.');
  expect(sentencesText(['一。', '二！', 'A1', '三？'])).toBe('一。二！A1 三？');
  expect(sentencesText([false])).toBe('');
});

test('a date is the same day west of Greenwich', () => {
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  expect(new Date('2027-01-01').getDate()).toBe(31);
  expect(dateText('2027-01-01')).toBe('1 January 2027');
  expect(dateText('2027-01-01', { weekday: 'long' })).toBe('Friday');
});

test('a number has just the decimals asked for, and a percentage at most those', () => {
  expect([numberText(1234), numberText(1.5, 2), numberText(2.6)]).toEqual(['1,234', '1.50', '3']);
  expect([percentText(0.21), percentText(0.2146, 1), percentText(1, 1)]).toEqual([
    '21%',
    '21.5%',
    '100%',
  ]);
});

test('each follows a change of language', () => {
  i18n.loadAndActivate({ locale: 'de', messages: {} });
  expect(listText(['A1', 'B2', 'C3'], 'or')).toBe('A1, B2 oder C3');
  expect(dateText('2026-12-25')).toBe('25. Dezember 2026');
  expect(numberText(1234.5, 1)).toBe('1.234,5');
  expect(percentText(0.21)).toBe('21\u00a0%');
});

test('a player’s text comes through a message unchanged', () => {
  const quote = (text) => i18n._('“{text}”', { text });
  // The reason for `verbatim`. If this fails, Lingui has no more need of it.
  expect(quote('\\x41')).toBe('“A”');
  const unit = fc.constantFrom(...`\\xu045cA{}'#`, '\\x', '\\u00', '\\x5c', '{text}');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => quote(verbatim(text)) === `“${text}”`),
    { numRuns: 2000 },
  );
});

test('a share reads 100% only if it is all, and 0% only if it is none', () => {
  const shares = [249 / 250, 199 / 200, 1 / 250, 9999 / 10_000, 0.99, 0, 1];
  expect(shares.map((share) => percentText(share)).join(' ')).toBe(
    '99.6% 99.5% 0.4% 99.99% 99% 0% 100%',
  );
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 1e6 }), (total) => {
      expect(percentText(1 / total)).not.toBe('0%');
      expect(percentText((total - 1) / total)).not.toBe('100%');
    }),
  );
});
