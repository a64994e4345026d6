// A position with its mines, as text: a word a row. A digit is open, `.` is hidden and safe, `*` is
// a hidden mine and `F` a flagged one.
import { boardFromRows, rowsOf } from '../rules/board';
import { newGame, type Cover, type Game } from '../rules/game';
import { USUAL_RULES } from '../rules/move';

export function gameOfDiagram(diagram: string): Game {
  const board = boardFromRows(diagram.replaceAll('F', '*').split(' '));
  const covers = Array.from(diagram.replaceAll(' ', ''), (symbol): Cover => {
    if (symbol === 'F') return 'flag';
    return /\d/.test(symbol) ? 'open' : 'hidden';
  });
  const count = (cover: Cover): number => covers.filter((each) => each === cover).length;
  const untouched = newGame(board, USUAL_RULES);
  return {
    ...untouched,
    covers,
    marked: count('flag'),
    safeLeft: untouched.safeLeft - count('open'),
  };
}

/** For a game whose flags are all on mines. */
export function diagramOf({ board, covers, numbers }: Game): string {
  const symbolAt = (cell: number, beneath: string): string => {
    if (covers[cell] === 'open') return String(numbers[cell]);
    return covers[cell] === 'flag' ? 'F' : beneath;
  };
  return rowsOf(board)
    .map((row, y) => Array.from(row, (symbol, x) => symbolAt(y * board.width + x, symbol)).join(''))
    .join(' ');
}
