import { Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import { secondBoardAt } from './lines';
import type { Mention } from './links';

export interface BoardRead {
  /** The format's name, for people. */
  readonly format: string;
  readonly board: Board;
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
        throw secondBoardAt(later);
    } else {
      if (!agree(board, other.board))
        throw secondBoardAt(later, earlier.number < later.number ? 'is' : 'has');
      board = { ...board, start: board.start ?? other.board.start };
    }
  }
  return { format: first.format, board };
}

function agree(a: Board, b: Board): boolean {
  const layoutOf = ({ width, height, mines }: Board): string => [width, height, mines].join();
  return layoutOf(a) === layoutOf(b) && (a.start ?? b.start) === (b.start ?? a.start);
}
