// The oracle lists every layout, which is too slow where a puzzle is stuck with most cells hidden.
// This stops at the first. Like the oracle, it shares nothing with the solver.
import { touching } from '../solver/oracle';

/** Whether proven digs alone, which may use the count of mines, cannot clear a board. */
export function needsGuess(board) {
  const { width, height, holes = [], blanks = [], totals = [], mines } = board;
  const cells = [...Array(width * height).keys()].filter((cell) => !holes.includes(cell));
  const around = new Map(cells.map((cell) => [cell, touching(board, cell)]));
  const open = new Set(board.open);
  for (;;) {
    const toDig = cells.filter((cell) => !open.has(cell) && !mines.includes(cell));
    if (toDig.length === 0) return false;
    const numbers = [...open]
      .filter((cell) => !blanks.includes(cell))
      .map((cell) => around.get(cell));
    const clues = [...numbers, ...totals, cells].map((set) =>
      set.filter((cell) => !open.has(cell)),
    );
    const proven = toDig.filter((cell) => !canBeMine(cell, clues, mines));
    if (proven.length === 0) return true;
    for (const cell of proven) open.add(cell);
  }
}

/** Whether a layout has a mine in `cell`, and as many in each clue's cells as `mines` has. */
function canBeMine(cell, clues, mines) {
  const sums = clues.map((cells) => ({
    cells,
    need: cells.filter((other) => mines.includes(other)).length,
    room: cells.length,
  }));
  const decided = new Set();

  function fitsWith(next, mine) {
    const own = sums.filter(({ cells }) => cells.includes(next));
    for (const sum of own) [sum.need, sum.room] = [sum.need - mine, sum.room - 1];
    decided.add(next);
    const fits = own.every(({ need, room }) => need >= 0 && need <= room) && restFits();
    decided.delete(next);
    for (const sum of own) [sum.need, sum.room] = [sum.need + mine, sum.room + 1];
    return fits;
  }

  // Cells of clues that the real mines no longer satisfy come first, the tightest clue before all.
  function restFits() {
    const undecidedIn = ({ cells }) => cells.filter((other) => !decided.has(other));
    const [tightest] = sums
      .filter(
        (sum) => undecidedIn(sum).filter((other) => mines.includes(other)).length !== sum.need,
      )
      .sort((one, other) => one.room - other.room);
    if (!tightest) return true;
    const [next] = undecidedIn(tightest);
    return fitsWith(next, 0) || fitsWith(next, 1);
  }

  return fitsWith(cell, 1);
}
