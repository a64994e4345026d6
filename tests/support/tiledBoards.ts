import { range } from '../../src/lib/numbers';
import { boardFromRows } from '../../src/mines/rules/board';

/** A square board that repeats a tile, but for a clear lane along its top and left, where it starts. */
export function tiledBoard(tile, side = 100) {
  const cellAt = (x, y) => (x > 2 && y > 2 ? tile[y % tile.length][x % tile[0].length] : '.');
  const rows = range(side).map((y) =>
    range(side)
      .map((x) => cellAt(x, y))
      .join(''),
  );
  return boardFromRows(rows, [0, 0]);
}

/** Logic opens a lattice all over this board, whose numbers are too interlocked to work out. */
export const TANGLED = tiledBoard(['**.*', '*...', '....', '....', '*..*', '.*..']);
