import { range } from '../../lib/numbers';
import type { Board } from '../rules/board';
import { cellCount, neighbours, type Cell } from '../rules/field';

/**
 * The safe cells that could trade places with a mine and change no other number. Logic can never
 * prove one safe, so it is a guess unless it is the start. Most large boards that need a guess have
 * some, and they are far quicker to find than the board is to play.
 */
export function twinsOfMines(board: Board): Cell[] {
  const mines = new Set(board.mines);
  const numbersAround = (cell: Cell): Cell[] =>
    neighbours(board, cell).filter((next) => !mines.has(next));
  const aroundMines = new Set(board.mines.map((mine) => numbersAround(mine).join()));
  return range(cellCount(board)).filter((cell) => {
    if (mines.has(cell)) return false;
    const around = numbersAround(cell);
    // A mine that touches the cell has the cell itself among its numbers.
    const withItself = [...around, cell].sort((a, b) => a - b);
    return aroundMines.has(around.join()) || aroundMines.has(withItself.join());
  });
}
