import type { Board } from '../rules/board';
import { cellCount, type Cell } from '../rules/field';

/** Whether the parts of a stored board fit together, so that the rules can be trusted with it. */
export function isSound(board: Board): boolean {
  const { mines, start, holes = [], open = [], blanks = [], totals = [] } = board;
  const end = cellCount(board);
  const isInOrder = (cells: readonly Cell[]): boolean =>
    cells.every((cell, index) => cell < (cells[index + 1] ?? end));
  const holed = new Set(holes);
  const isCell = (cell: Cell): boolean => cell < end && !holed.has(cell);
  const areCells = (cells: readonly Cell[]): boolean =>
    cells.every(isCell) && new Set(cells).size === cells.length;
  const safe = new Set([...open, ...blanks, start]);
  return (
    isInOrder(holes) &&
    isInOrder(mines) &&
    mines.every((mine) => !holed.has(mine) && !safe.has(mine)) &&
    (start === null || isCell(start)) &&
    [open, blanks, ...totals].every(areCells) &&
    totals.every((cells) => cells.length > 0)
  );
}
