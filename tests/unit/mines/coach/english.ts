// Apart from support.ts, which the benchmarks import without the step that compiles messages.
import { explain } from '../../../../src/mines/coach/explain';
import { cellName } from '../../../../src/mines/rules/field';
import { coachText } from '../../../../src/mines/wording/coachText';

/** Each line of messages as its text. */
export const inEnglish = (size, lines) =>
  lines.map((line) =>
    line.map((message) => coachText(message, (cell) => cellName(size, cell))).join(' '),
  );

/** All that some pages say, as one text. */
export const textOfPages = (size, pages) =>
  inEnglish(
    size,
    pages.flatMap(({ lines }) => lines),
  ).join(' ');

/** The lines of the easiest proof in a position. */
export const proofInEnglish = (position, search = undefined) =>
  explain(position, search).flatMap(({ lines }) => inEnglish(position, lines));

const GRAMMAR_FAULTS = [
  /\b(one|1) (more |other |hidden )*(mines|cells)\b/,
  /\b(two|three|four|five|six|seven|eight) (more |other |hidden )*(mine|cell)\b/,
  /and [A-Z]\d+ is (safe|a mine)/,
  /[sS]o [A-Z]\d+ are/,
  /\bno (more|hidden)|undefined|NaN|[{}]| {2}|^[a-z]|[^.?]$/m,
];

export const grammarFaultsIn = (text) => GRAMMAR_FAULTS.filter((fault) => fault.test(text));
