import type { Board } from '../rules/board';
import { cellsOf, type Cell } from '../rules/field';
import { clueGraphOf, listAt } from './clueGraph';
import type { ClueId } from './clues';

/**
 * The safe cells that could trade places with a mine and change no other clue. Logic can never
 * prove one safe, so it is a guess unless it is the start. Most large boards that need a guess have
 * some, and they are far quicker to find than the board is to play.
 */
export function twinsOfMines(board: Board): Cell[] {
  const { cluesOfCell } = clueGraphOf(board, board.totals);
  const mines = new Set(board.mines);
  const blanks = new Set(board.blanks);
  const cluesAt = (cell: Cell): ClueId[] =>
    listAt(cluesOfCell, cell).filter((clue) => !mines.has(clue) && !blanks.has(clue));
  const cluesOfMines = new Set(board.mines.map((mine) => cluesAt(mine).join()));
  return cellsOf(board).filter((cell) => {
    if (mines.has(cell)) return false;
    const clues = cluesAt(cell);
    // A mine that touches the cell has the cell's own number among its clues.
    const withItself = [...clues, cell].sort((a, b) => a - b);
    return cluesOfMines.has(clues.join()) || cluesOfMines.has(withItself.join());
  });
}
