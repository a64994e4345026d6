import * as v from 'valibot';
import { boardFromRows, type Board } from '../rules/board';
import { checkSize } from './limits';
import { faultAt, type Line } from './lines';
import type { Mention } from './oneBoard';
import { withStart } from './start';

const coordinate = v.pipe(v.number(), v.integer());

const outputSchema = v.object({
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[*.]+$/))),
    v.check((rows) => rows.length > 0 && rows.every((row) => row.length === rows[0].length)),
  ),
  start: v.nullish(v.strictTuple([coordinate, coordinate])),
});

/** The board in a line of `surefoot generate` or `surefoot analyze`, however it is laid out. */
export function readCommandOutput(lines: readonly Line[]): Mention | undefined {
  const odds = lines.find(({ symbols }) => /(^|\{)probabilities:\[/.test(symbols));
  if (odds) throw faultAt(odds, 'outputOfPosition');
  // Its rows alone would pass for a board, though of the wrong grid and without its clues.
  const puzzle = lines.find(({ text }) => /\bstickingPoints\W*:/.test(text));
  if (puzzle) throw faultAt(puzzle, 'outputOfPuzzle');
  const opensRows = ({ symbols }: Line): boolean =>
    /(^|\{|\d|\]|null)rows:\[([*.]|$)/.test(symbols);
  const [line, second] = lines.filter(opensRows);
  const from = lines.findLastIndex(
    (each) => each.number <= line?.number && each.text.includes('{'),
  );
  if (from < 0) return undefined;
  if (second || line.symbols.split('rows:[').length > 2)
    throw faultAt(second ?? line, 'secondBoard');

  const to = lines.findIndex((each) => each.number >= line.number && each.text.includes('}'));
  if (to < 0) throw faultAt(line, 'jsonCutOff');
  const own = lines.slice(from, to + 1);
  return { format: 'surefootOutput', board: boardOf(own), lines: own };
}

function boardOf(lines: readonly Line[]): Board {
  // No value has a space in it, and a terminal may break the line anywhere.
  const text = lines
    .map(({ source }) => source)
    .join('')
    .replace(/\s/g, '')
    .replace(/[“”]|""/g, '"');
  let json: unknown;
  try {
    json = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    throw faultAt(lines[0], 'jsonInvalid');
  }
  const parsed = v.safeParse(outputSchema, json, { abortEarly: true });
  if (!parsed.success) {
    const isStart = parsed.issues[0].path?.[0].key === 'start';
    throw faultAt(lines[0], isStart ? 'jsonStart' : 'jsonRows');
  }
  const { rows, start } = parsed.output;
  checkSize({ width: rows[0].length, height: rows.length }, lines[0]);
  const board = boardFromRows(rows);
  return start ? withStart(board, ...start, lines[0]) : board;
}
