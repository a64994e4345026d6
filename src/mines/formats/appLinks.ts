import { Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import { faultAt, type Line } from './lines';
import { decodeBoard } from './shareCode';

/** Gives the board at a level's or a dated Daily's address, which only `mines/modes` can make. */
export type BoardAt = (address: string) => Board;

export const SHARE_LINK = /#\/mines\/board\//;
export const SEEDED_LINK = /#(\/mines\/(?:level|daily)\/[\w-]+)/;

/** Why each other address holds no board. The first that fits is given. */
const BOARDLESS: readonly [RegExp, string][] = [
  [/#\/mines\/daily\b/, 'this link to the Daily has no date, so its board changes every day'],
  [/#\/mines\/(free|classic)\/\d/, 'this link deals a new board each time, so use Share board'],
  [/#\/mines\/(review|practice)\//, 'this link is to a game on one device, and holds no board'],
  [/#\/(tiles|blocks)\b/, 'this link is to another game, and holds no board of Mines'],
  [/#\/(mines|settings|stats|continue|(?!\S))/, 'this link is to a screen, and holds no board'],
  [/\bhttps?:\/\//, 'this link holds no board'],
];

export function readShareLink({ text }: Line): Board {
  return decodeBoard(/#\/mines\/board\/([^\s\])<>]*)/.exec(text)![1]);
}

export function readSeededLink({ text }: Line, boardAt?: BoardAt): Board {
  if (boardAt) return boardAt(SEEDED_LINK.exec(text)![1]);
  throw new Refusal('This link names a level or a Daily. Open it, then use Share board.');
}

/** The refusal for a file that is only a link with no board in it. */
export function faultOfBoardlessLink(lines: readonly Line[]): Refusal | undefined {
  // A long text is not about the link that it happens to have.
  if (lines.length > 5) return undefined;
  for (const [pattern, cause] of BOARDLESS) {
    const line = lines.find(({ text }) => pattern.test(text));
    if (line) return faultAt(line, cause);
  }
}
