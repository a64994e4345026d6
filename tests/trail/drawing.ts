import { range } from '../../src/lib/numbers';
import { MINE, NO_NUMBER, numbersOf, totalsOf, type Board } from '../../src/mines/rules/board';
import { isHole } from '../../src/mines/rules/field';
import { shapeOfTotal } from '../../src/mines/rules/totals';

/**
 * A puzzle as text: at its start, and solved. A hidden cell is a dot, or its plot's letter.
 * `*` is a mine and `?` a blank cell.
 */
export function drawPuzzle(board: Board): string {
  const numbers = numbersOf(board);
  const totals = totalsOf(board).map((total) => ({
    ...total,
    ...shapeOfTotal(board, total.cells),
  }));
  const plots = totals.filter(({ kind }) => kind === 'plot');
  const totalOf = (kind: string, line: number) =>
    totals.find((total) => total.kind === kind && total.line === line)?.mines ?? ' ';
  const solved = (cell: number) =>
    ({ [MINE]: '*', [NO_NUMBER]: '?' })[numbers[cell]] ?? numbers[cell];
  const atStart = (cell: number) =>
    board.open?.includes(cell)
      ? solved(cell)
      : '.abcde'[plots.findIndex(({ cells }) => cells.includes(cell)) + 1];
  const row = (y: number, symbolOf: (cell: number) => string | number) => {
    const cells = range(board.width).map((x) => y * board.width + x);
    const text = cells.map((cell) => (isHole(board, cell) ? ' ' : symbolOf(cell))).join(' ');
    return board.grid === 'hex' && y % 2 === 1 ? ` ${text}` : `${text} `;
  };
  return [
    `    ${range(board.width)
      .map((x) => totalOf('column', x))
      .join(' ')}`,
    ...range(board.height).map(
      (y) => `${totalOf('row', y)} | ${row(y, atStart)}   ${row(y, solved)}`,
    ),
    plots.map(({ mines }, index) => `${'abcde'[index]}=${mines}`).join(' '),
  ]
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n');
}
