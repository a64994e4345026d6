import type { Board } from '../../rules/board';
import { fieldOf, neighbours } from '../../rules/field';
import type { Dressing } from '../board/dressing';
import { isOpen } from '../board/intents';
import { isFinished, needsOf } from '../board/looks';
import { showNeeds } from '../settings';
import { ClueLayer } from './ClueLayer';
import { surroundOf } from './tags';
import { shownTotals } from './totals';
import { needsText, reachText, totalText } from './wording';

/** Make it once for a board: a new one lays the board out again. */
export function dressingOf(board: Board): Dressing {
  const field = fieldOf(board);
  const totals = shownTotals(board);
  return {
    surround: surroundOf(field, board.totals ?? []),
    dresser(faces, isBusy) {
      // A beat speaks of "this 2", which must then show a 2, and of "the blue cells", which are no plot.
      const countsDown = !isBusy && showNeeds.value;
      return (cell) => {
        const face = faces[cell];
        const within = totals.filter(({ cells }) => cells.includes(cell));
        const plot = within.find((total) => total.plot !== undefined)?.plot;
        const turf = { plot, isUncoloured: isBusy && plot !== undefined };
        if (typeof face !== 'number') {
          return { ...turf, description: within.map((total) => totalText(field, total)).join(' ') };
        }
        const clue = { cells: neighbours(field, cell), mines: face };
        const needs = needsOf(clue, faces);
        const isCounted = countsDown && needs !== face && !isFinished(clue, faces);
        const closed = clue.cells.filter((next) => !isOpen(faces[next]));
        const told = [
          reachText(field, closed),
          isCounted && needsText(needs),
          ...within.map((total) => totalText(field, total)),
        ];
        const description = told.filter(Boolean).join(' ');
        return { ...turf, needs: isCounted ? needs : undefined, description };
      };
    },
    Layer: (props) => <ClueLayer {...props} totals={totals} />,
  };
}
