import { Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import { faultAt, type Line } from './lines';

export type BoardFormat =
  'surefootLink' | 'surefootOutput' | 'tathamId' | 'tathamSave' | 'pttacgLink' | 'mbf' | 'textGrid';

export interface BoardRead {
  readonly format: BoardFormat;
  readonly board: Board;
}

/** A board that stands in the middle of a message, or what is wrong with it. */
export interface Mention {
  readonly format: BoardFormat;
  readonly board: Board | Refusal;
  readonly lines: readonly Line[];
}

/**
 * The one board that a file gives in one or more ways, with a start if any of them has it. The
 * first must be sound. A broken one in another format is taken for words that look like it.
 */
export function oneBoardOf([first, ...others]: readonly Mention[]): BoardRead {
  if (first.board instanceof Refusal) throw first.board;
  let { board } = first;
  for (const other of others) {
    const [earlier, later] = [first.lines[0], other.lines[0]].sort((a, b) => a.number - b.number);
    if (other.board instanceof Refusal) {
      if (other.format === first.format && earlier.number < later.number)
        throw faultAt(later, 'secondBoard');
    } else {
      if (!agree(board, other.board))
        throw faultAt(later, earlier.number < later.number ? 'secondBoard' : 'secondBoardInLine');
      board = { ...board, start: board.start ?? other.board.start };
    }
  }
  return { format: first.format, board };
}

function agree(a: Board, b: Board): boolean {
  const layoutOf = ({ width, height, mines }: Board): string => [width, height, mines].join();
  return layoutOf(a) === layoutOf(b) && (a.start ?? b.start) === (b.start ?? a.start);
}
