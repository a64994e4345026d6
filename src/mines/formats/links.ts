import { attempt, Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import { readSeededLink, readShareLink, SEEDED_LINK, SHARE_LINK, type BoardAt } from './appLinks';
import { faultAt, withText, type Line } from './lines';
import type { Mention } from './oneBoard';
import { PTTACG_LINK, readPttacg } from './pttacg';
import { readTatham, SQUARE_TATHAM_ID, TATHAM_ID } from './tatham';

/** The least mistakable come first. */
const FORMATS = [
  { format: 'surefootLink', pattern: SHARE_LINK, read: readShareLink },
  { format: 'pttacgLink', pattern: PTTACG_LINK, read: readPttacg },
  { format: 'tathamId', pattern: TATHAM_ID, read: readTatham },
  { format: 'surefootLink', pattern: SEEDED_LINK, read: readSeededLink },
  { format: 'tathamId', pattern: SQUARE_TATHAM_ID, read: readTatham },
] as const;

/** So many links of one format are not all one board, and each takes time to read. */
const MOST_LINKS = 10;

/** Every link and ID among some lines. */
export function readLinks(written: readonly Line[], boardAt?: BoardAt): Mention[] {
  const lines = written.map(withoutEscapes);
  return FORMATS.flatMap(({ format, pattern, read }) =>
    distinctLinks(lines, pattern).map(({ link, at }) => ({
      format,
      ...readWrapped((line) => read(line, boardAt), link, lines, at),
    })),
  );
}

function distinctLinks(lines: readonly Line[], pattern: RegExp): { link: Line; at: number }[] {
  const found = new Map<string, { link: Line; at: number }>();
  lines.forEach((line, at) => {
    if (!pattern.test(line.text)) return;
    for (const text of piecesOf(line.text, pattern)) {
      if (!found.has(text)) found.set(text, { link: withText(line, text), at });
      if (found.size > MOST_LINKS) throw faultAt([...found.values()][1].link, 'secondBoard');
    }
  });
  return [...found.values()];
}

/** Cuts a line before each link but the first: at the space before it, if there is one. */
function piecesOf(text: string, pattern: RegExp): string[] {
  const matches = [...text.matchAll(new RegExp(pattern, `${pattern.flags}g`))];
  const cuts = matches.map(({ index }, place) => {
    if (place === 0) return 0;
    const from = matches[place - 1].index + matches[place - 1][0].length;
    const space = text.slice(from, index).lastIndexOf(' ');
    return space < 0 ? index : from + space;
  });
  return cuts.map((cut, place) => text.slice(cut, cuts[place + 1]));
}

/** Mail programs break long lines, so a link that fails alone is tried with the lines after it. */
function readWrapped(
  read: (line: Line) => Board,
  link: Line,
  lines: readonly Line[],
  at: number,
): Omit<Mention, 'format'> {
  const alone = { board: attempt(() => read(link)), lines: [link] };
  if (!(alone.board instanceof Refusal)) return alone;
  const end = lines.findIndex(({ text }, index) => index > at && !/^\w+$/.test(text.trim()));
  const rest = lines.slice(at + 1, end < 0 ? undefined : end);
  if (rest.length === 0) return alone;
  const whole = withText(link, link.text.trimEnd() + rest.map(({ symbols }) => symbols).join(''));
  const board = attempt(() => read(whole));
  return { board, lines: board instanceof Refusal ? [link] : [link, ...rest] };
}

/** In an address, the `:`, `,` and `#` of an ID are often written as %3A, %2C and %23. */
function withoutEscapes(line: Line): Line {
  if (!line.text.includes('%')) return line;
  const unescape = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  return withText(line, line.text.replace(/%([2-3][\da-f])/gi, unescape));
}
