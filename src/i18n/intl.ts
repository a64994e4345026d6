import { i18n } from '@lingui/core';
import { languageOf } from './languages';

const locales = (): string | string[] => i18n.locales ?? i18n.locale;

const LISTS = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'conjunction', style: 'narrow' },
} as const;

/** "A1", "A1 and B2", "A1, B2 and C3", or the same with "or", or with commas alone. */
export function listText(items: readonly string[], joiner: keyof typeof LISTS = 'and'): string {
  // The first list that a page words takes a slow phone 20 ms.
  if (items.length === 1) return items[0];
  return new Intl.ListFormat(locales(), LISTS[joiner]).format(items);
}

/** What parts a sentence from the next. The full stop of Chinese and Japanese has its own space. */
export const spaceAfter = (sentence: string): string => (/[。！？]$/.test(sentence) ? '' : ' ');

/** Whole sentences, one after another. */
export function sentencesText(sentences: readonly (string | false | undefined)[]): string {
  let text = '';
  for (const sentence of sentences) {
    if (sentence) text += text ? spaceAfter(text) + sentence : sentence;
  }
  return text;
}

/** A calendar date, such as '2026-12-25', in words: by default "25 December 2026". */
export function dateText(
  date: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' },
): string {
  return i18n.date(new Date(date), { ...parts, timeZone: 'UTC' });
}

/** "1,234", or with that many decimals "1.50". */
export function numberText(value: number, decimals = 0): string {
  return i18n.number(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** "40 million". Some languages count in ten thousands, so no message can say "million" itself. */
export function roundNumberText(value: number): string {
  return i18n.number(value, { notation: 'compact', compactDisplay: 'long' });
}

/** A little over, since a share such as 199 of 200 is not exact in binary. */
const HALF = 0.500_001;
const MOST_DECIMALS = 6;

/** 0.21 as "21%". What is not quite all or none has the decimals to show it: "99.6%". */
export function percentText(share: number, decimals = 0): string {
  const looksWhole = (steps: number): boolean =>
    [0, 1].some((whole) => share !== whole && Math.abs(share - whole) * steps < HALF);
  while (decimals < MOST_DECIMALS && looksWhole(100 * 10 ** decimals)) decimals++;
  return i18n.number(share, { style: 'percent', maximumFractionDigits: decimals });
}

export const isRightToLeft = (): boolean => languageOf(i18n.locale).direction === 'rtl';

/** Figures such as "30×16" or "1 + 2 = 3", which right-to-left text would show back to front. */
export function inOrder(figures: string): string {
  return isRightToLeft() ? `\u2066${figures}\u2069` : figures;
}

/** "30×16". */
export const sizeText = (width: number, height = width): string => inOrder(`${width}×${height}`);

/**
 * A player's own text, such as a file's name, made fit to be a value in a message. Lingui decodes
 * `\x41` and `\u0041` once in the finished message, so the backslash of each is itself escaped.
 */
export function verbatim(text: string): string {
  return text.replace(/\\(?=x[\da-fA-F]{2}|u[\da-fA-F]{4})/g, '\\x5c');
}
