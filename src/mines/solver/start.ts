import { range } from '../../lib/numbers';
import type { Board } from '../rules/board';
import { cellCount, type Cell } from '../rules/grid';
import { workOf } from '../rules/work';
import { CLUE } from './knowledge';
import { COUNT } from './localRules';
import { Playthrough } from './playthrough';

/** A cell from which logic alone clears the board, in as large an opening as can be, or null. */
export function noGuessStart(board: Board): Cell | null {
  const playthrough = new Playthrough(board);
  const { knowledge } = playthrough;
  playthrough.lay(board.mines);
  const openings = workOf(board).openings.sort((a, b) => b.length - a.length);
  const isRuledOut = playthrough.mines.slice();
  for (const start of [...openings.map(([first]) => first), ...range(cellCount(board))]) {
    if (isRuledOut[knowledge.spotOf(start)]) continue;
    playthrough.begin(start);
    if (playthrough.advance(COUNT)) return start;
    // No cell that this start reaches can reach further than it did.
    for (const spot of knowledge.settled.subarray(0, knowledge.settledCount)) {
      if (knowledge.states[spot] === CLUE) isRuledOut[spot] = 1;
    }
  }
  return null;
}
