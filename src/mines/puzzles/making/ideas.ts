import type { Board } from '../../rules/board';
import { shapeOfTotal } from '../../rules/totals';
import { gradeOf } from '../../solver/grade';
import { measurePuzzle } from '../measure';
import type { Draft } from './draft';
import { hiddenSafeCells } from './faults';
import { countShared, hasBit, toggled } from './masks';
import { playRounds, stickingPointsIn, type DeepRules, type Play } from './rounds';

/** For each blank and each total that does nothing, the draft without it. */
export function* withoutIdlePart(draft: Draft, play: Play, deep?: DeepRules): Generator<Draft> {
  const { on, blanks, totals } = draft;
  for (const total of totals) {
    const without = { ...draft, totals: totals.filter((other) => other !== total) };
    if (playRounds(without, deep).left === 0) yield without;
  }
  const sticking = stickingPointsIn(play);
  for (let bit = 0; bit < on.cells.length; bit++) {
    if (!hasBit(blanks, bit)) continue;
    const shown = { ...draft, blanks: toggled(blanks, bit) };
    if (stickingPointsIn(playRounds(shown, deep)) >= sticking) yield shown;
  }
}

/** How many digs can be made before a total is needed, and rounds of digs before a blank is met. */
export function delayOfIdeas(draft: Draft, { rounds }: Play): number {
  const { mines, blanks, totals } = draft;
  const digs = rounds.filter(({ low, high }) => (low & ~mines.low) | (high & ~mines.high));
  const beforeBlank = digs.findIndex((round) => countShared(round, blanks) > 0);
  const beforeTotal =
    totals.length > 0 ? hiddenSafeCells(draft) - playRounds({ ...draft, totals: [] }).left : 0;
  return Math.max(beforeBlank, 0) + beforeTotal;
}

/**
 * Whether, for the full solver, a puzzle cannot be cleared without its lines, nor without its plots,
 * and is easier with its blanks shown.
 */
export function needsItsIdeas(board: Board): boolean {
  const { totals = [], blanks } = board;
  const plots = totals.filter((cells) => shapeOfTotal(board, cells).kind === 'plot');
  const lines = totals.filter((cells) => !plots.includes(cells));
  const isClearedWith = (kept: Board['totals']): boolean =>
    gradeOf({ ...board, totals: kept }) !== null;
  if (lines.length > 0 && isClearedWith(plots)) return false;
  if (plots.length > 0 && isClearedWith(lines)) return false;
  if (!blanks) return true;
  const shown = measurePuzzle({ ...board, blanks: [] });
  return shown.stickingPoints < measurePuzzle(board).stickingPoints;
}
