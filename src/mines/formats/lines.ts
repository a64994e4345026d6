import type { Refusal } from '../../lib/refusal';
import { refusal, type AtLine, type CodeWith, type WrongSymbol } from './refusals';

export interface Line {
  /** From 1, blank lines included, as an editor counts them. */
  readonly number: number;
  /** With its quotes, and with `UNDECODED` for each character that could not be decoded. */
  readonly source: string;
  /** Without quotes and other noise. */
  readonly text: string;
  /** Without noise, white space or anything else that people put between cells. */
  readonly symbols: string;
}

export const UNDECODED = '\ufffd';
// eslint-disable-next-line no-control-regex -- Control characters are what sets binary files apart.
export const CONTROL = /[\x01-\x08\x0e-\x19\x1b-\x1f]/;

/**
 * Characters of no width, the marks that make an emoji of a digit or a sign, the end-of-file mark
 * of DOS, and the NULs that space out ASCII in UTF-16 without a byte order mark.
 */
// eslint-disable-next-line no-control-regex -- The last two are control characters.
const INVISIBLE = /\p{Cf}|\ufe0e|\ufe0f|\u20e3|\x1a|\0/gu;
/** In UTF-16 without a mark, a curly quote is decoded as a control character and a space. */
// eslint-disable-next-line no-control-regex -- See above.
const NOISE = /["'`‘’“”„«»\ufffd]|[\x18\x19\x1c-\x1e] | [\x18\x19\x1c-\x1e]/g;
const SEPARATORS = /[\s,;|]/g;

/** Every line that is not empty. One of separators alone may be a row of a sheet. */
export function linesOf(text: string): Line[] {
  const sources = text
    // Undoes a word processor's work: three dots made into one character, full-width letters.
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replaceAll('×', 'x')
    .split(/\r\n|[\n\r\u2028]/);
  const lines: Line[] = [];
  sources.forEach((source, index) => {
    const text = source.replace(NOISE, '');
    if (text) lines.push(withText({ number: index + 1, source }, text));
  });
  return lines;
}

export function withText({ number, source }: Pick<Line, 'number' | 'source'>, text: string): Line {
  return { number, source, text, symbols: text.replace(SEPARATORS, '') };
}

export function isFilled({ symbols }: Line): boolean {
  return symbols !== '';
}

/** The parts of a line that stand apart, such as a spreadsheet's cells. */
export function partsOf({ text }: Line): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** Whether a line has several symbols, and a separator between every two. */
export function isAllApart(line: Line): boolean {
  const { length } = partsOf(line);
  return length > 1 && length === [...line.symbols].length;
}

/** "0.0 x" could be two cells or four, and "..* *.." one row or two. */
export function isPartlyApart(line: Line): boolean {
  return partsOf(line).length > 1 && !isAllApart(line);
}

/** A refusal that has nothing to tell but its line. */
export function faultAt({ number }: Line, code: CodeWith<AtLine>): Refusal {
  return refusal(code, { line: number });
}

/** Refuses the first of `symbols` that `foreign` matches. */
export function checkSymbols(
  line: Line,
  foreign: RegExp,
  code: CodeWith<WrongSymbol>,
  symbols = line.symbols,
): void {
  const found = foreign.exec(symbols);
  if (found) throw refusal(code, { line: line.number, symbol: found[0] });
}
