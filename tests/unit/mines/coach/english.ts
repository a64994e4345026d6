// Apart from support.ts, which the benchmarks import without the step that compiles messages.
import { explain } from '../../../../src/mines/coach/explain';
import { cellName } from '../../../../src/mines/rules/field';
import { coachText } from '../../../../src/mines/wording/coachText';

/** A message as a screen reader gets it, with the names of its cells. */
export const spoken = (size, message) => coachText(message, (cell) => cellName(size, cell));

/** A message as it is shown beside its picture. */
export const shown = (message) => coachText(message, 'pointing').replace(/<.*?>/g, '');

/** All that some beats say to a screen reader, as one text. */
export const textOfBeats = (size, beats) =>
  beats
    .flatMap(({ sentence, inFull = [sentence] }) => inFull)
    .map((message) => spoken(size, message))
    .join(' ');

/** The sentences of the easiest proof in a position, as the command prints them. */
export const proofInEnglish = (position, search = undefined) =>
  explain(position, search).flatMap(({ beats }) =>
    beats.map(({ sentence }) => spoken(position, sentence)),
  );

const GRAMMAR_FAULTS = [
  /\b(one|1) (more |other |hidden )*(mines|cells)\b/,
  /\b(two|three|four|five|six|seven|eight) (more |other |hidden )*(mine|cell)\b/,
  /and [A-Z]\d+ is (safe|a mine)/,
  /[sS]o [A-Z]\d+ are/,
  /\bno (more|hidden)|undefined|NaN|[{}]| {2}|^[a-z]|[^.?]$/m,
];

export const grammarFaultsIn = (text) => GRAMMAR_FAULTS.filter((fault) => fault.test(text));
