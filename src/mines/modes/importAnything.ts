import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { attempt, Refusal } from '../../lib/refusal';
import { checkFileSize, type BoardRead, type PositionRead } from '../formats/read';
import { importBoardOrPosition } from './importBoard';
import { modeAt, specOf, type Mode } from './mode';

export type Imported = BoardRead | PositionRead | { readonly game: Mode };

/** An address, and any lines of one word after it, which are where a mail program wraps a code. */
const LINK = /#(\/mines\/[\w/-]*\w)((?: *\r?\n *\w+ *$)*)/gm;

/** Reads a board or a position or, failing those, a link to a puzzle or a race. */
export function importAnything(bytes: Uint8Array, today: string): Imported {
  checkFileSize(bytes.length);
  const read = attempt(() => importBoardOrPosition(bytes, today));
  if (!(read instanceof Refusal)) return read;
  for (const [, path, wrapped] of legacyHookDecode(bytes).matchAll(LINK)) {
    const alone = attempt(() => gameAt(path, today));
    const game =
      alone instanceof Refusal ? gameAt(path + wrapped.replace(/\s/g, ''), today) : alone;
    if (game) return { game };
  }
  throw read;
}

function gameAt(path: string, today: string): Mode | undefined {
  const mode = modeAt(path, today);
  if (!mode || !(specOf(mode).region ?? specOf(mode).rivalOf)) return undefined;
  specOf(mode).check?.(mode, today);
  return mode;
}
