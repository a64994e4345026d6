import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { attempt, Refusal } from '../../lib/refusal';
import { checkFileSize, type BoardRead, type PositionRead } from '../formats/read';
import { importBoardOrPosition } from './importBoard';
import { modeAt, specOf, type Mode } from './mode';

export type Imported = BoardRead | PositionRead | { readonly puzzle: Mode };

/** An address, and any lines of one word after it, which are where a mail program wraps a code. */
const LINK = /#(\/mines\/[\w/-]*\w)((?: *\r?\n *\w+ *$)*)/gm;

/** Reads a board or a position or, failing those, a link to a puzzle. */
export function importAnything(bytes: Uint8Array, today: string): Imported {
  checkFileSize(bytes.length);
  const read = attempt(() => importBoardOrPosition(bytes, today));
  if (!(read instanceof Refusal)) return read;
  for (const [, path, wrapped] of legacyHookDecode(bytes).matchAll(LINK)) {
    const alone = attempt(() => puzzleAt(path, today));
    const puzzle =
      alone instanceof Refusal ? puzzleAt(path + wrapped.replace(/\s/g, ''), today) : alone;
    if (puzzle) return { puzzle };
  }
  throw read;
}

function puzzleAt(path: string, today: string): Mode | undefined {
  const mode = modeAt(path, today);
  if (!mode || !specOf(mode).region) return undefined;
  specOf(mode).check?.(mode, today);
  return mode;
}
