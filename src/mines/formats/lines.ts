import { Refusal } from '../../lib/refusal';

/** A line that holds something. */
export interface Line {
  /** From 1, blank lines included, as an editor counts them. */
  readonly number: number;
  /** Without quotes. */
  readonly text: string;
  /** Without quotes, white space or anything else that people put between cells. */
  readonly symbols: string;
}

/** Quotes of every kind, characters of no width, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex -- The last of those is a control character.
const NOISE = /["'`‘’“”„«»\p{Cf}\x1a]/gu;
const SEPARATORS = /[\s,;|]/g;

export function linesOf(text: string): Line[] {
  return (
    text
      // Undoes a word processor's work: three dots made into one character, full-width letters.
      .normalize('NFKC')
      .replace(NOISE, '')
      .replaceAll('×', 'x')
      .split(/\r\n|[\n\r\u2028]/)
      .map((line, index) => ({
        number: index + 1,
        text: line,
        symbols: line.replace(SEPARATORS, ''),
      }))
      .filter((line) => line.symbols)
  );
}

/** The parts of a line that stand apart, such as a spreadsheet's cells. */
export function fieldsOf({ text }: Line): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** A refusal that names its line, if the file has lines. `fault` begins in lower case. */
export function faultAt(line: Line | undefined, fault: string): Refusal {
  return new Refusal(
    line ? `Line ${line.number}: ${fault}.` : `${fault[0].toUpperCase()}${fault.slice(1)}.`,
  );
}

/** Refuses the first of `symbols` that `foreign` matches. `expected` says what belongs there. */
export function checkSymbols(
  line: Line,
  foreign: RegExp,
  expected: string,
  symbols = line.symbols,
): void {
  const found = foreign.exec(symbols);
  if (found) throw faultAt(line, `“${found[0]}” is not ${expected}`);
}
