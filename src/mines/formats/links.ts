import type { Board } from '../rules/board';
import { faultAt, type Line } from './lines';
import { PTTACG_LINK, readPttacg } from './pttacg';
import { decodeBoard } from './shareCode';
import { readTatham, TATHAM_ID } from './tatham';

const SHARE_LINK = /#\/mines\/board\/(\S*)/;

/** The formats that fit on one line, and so can stand in the middle of a message. */
const FORMATS = [
  { format: 'Surefoot link', pattern: SHARE_LINK, read: readShareLink },
  { format: 'PTTACG link', pattern: PTTACG_LINK, read: readPttacg },
  { format: 'Tatham ID', pattern: TATHAM_ID, read: readTatham },
];

/** The one link or ID among some lines, or null if there is none. */
export function readLink(lines: readonly Line[]): { format: string; board: Board } | null {
  const unescaped = lines.map((line) => ({ ...line, text: withoutEscapes(line.text) }));
  for (const { format, pattern, read } of FORMATS) {
    const [line, ...others] = unescaped.filter(({ text }) => pattern.test(text));
    if (!line) continue;
    const second = others.find((other) => other.symbols !== line.symbols);
    if (second) throw faultAt(second, 'this is a second board, and only one can be read at a time');
    return { format, board: readWrapped(read, line, unescaped.slice(unescaped.indexOf(line) + 1)) };
  }
  return null;
}

/** Mail programs break long lines, so a link that fails alone is tried with the lines after it. */
function readWrapped(read: (line: Line) => Board, line: Line, after: readonly Line[]): Board {
  try {
    return read(line);
  } catch (refusal) {
    const end = after.findIndex(({ text }) => !/^\w+$/.test(text.trim()));
    const rest = (end < 0 ? after : after.slice(0, end)).map(({ symbols }) => symbols);
    if (rest.length === 0) throw refusal;
    return read({ ...line, text: line.text.trimEnd() + rest.join('') });
  }
}

function readShareLink({ text }: Line): Board {
  return decodeBoard(SHARE_LINK.exec(text)![1]);
}

/** In an address, the `:`, `,` and `#` of an ID are often written as %3A, %2C and %23. */
function withoutEscapes(text: string): string {
  return text.replace(/%([2-3][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
