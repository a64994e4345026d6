import type { Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import { faultAt, type Line } from './lines';
import { refusal, type AtLine, type CodeWith } from './refusals';
import { decodeBoard } from './shareCode';

/** Gives the board at a level's or a dated Daily's address, which only `mines/modes` can make. */
export type BoardAt = (address: string) => Board;

export const SHARE_LINK = /#\/mines\/board\//;
export const SEEDED_LINK = /#(\/mines\/(?:level|daily)\/[\w-]+)/;

/** Why each other address holds no board. The first that fits is given. */
const BOARDLESS: readonly [RegExp, CodeWith<AtLine>][] = [
  [/#\/mines\/daily\b/, 'undatedDailyLink'],
  [/#\/mines\/(free|classic)\/\d/, 'freePlayLink'],
  [/#\/mines\/(review|practice)\//, 'localGameLink'],
  [/#\/(tiles|blocks)\b/, 'otherGameLink'],
  [/#\/(mines|settings|stats|continue|(?!\S))/, 'screenLink'],
  [/\bhttps?:\/\//, 'foreignLink'],
];

export function readShareLink({ text }: Line): Board {
  return decodeBoard(/#\/mines\/board\/([^\s\])<>]*)/.exec(text)![1]);
}

export function readSeededLink({ text }: Line, boardAt?: BoardAt): Board {
  if (boardAt) return boardAt(SEEDED_LINK.exec(text)![1]);
  throw refusal('seededLink');
}

/** The refusal for a file that is only a link with no board in it. */
export function faultOfBoardlessLink(lines: readonly Line[]): Refusal | undefined {
  // A long text is not about the link that it happens to have.
  if (lines.length > 5) return undefined;
  for (const [pattern, code] of BOARDLESS) {
    const line = lines.find(({ text }) => pattern.test(text));
    if (line) return faultAt(line, code);
  }
}
