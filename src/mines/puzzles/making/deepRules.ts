import { cellCount } from '../../rules/field';
import { BLANK, FLAG, HIDDEN, HOLE, type Position } from '../../rules/position';
import { clueIdsOf } from '../../solver/clues';
import { settledBy } from '../../solver/odds/odds';
import { maskOfCells, type Draft } from './draft';
import { countShared, hasBit, sizeOf, type Mask } from './masks';
import type { Settling } from './rounds';

/** A round of `chain` or else of `count`, which the full solver finds. */
export function deepRules(draft: Draft, hidden: Mask): Settling | undefined {
  return deepRound(draft, hidden, 'chain') ?? deepRound(draft, hidden, 'count');
}

function deepRound(draft: Draft, hidden: Mask, rule: 'chain' | 'count'): Settling | undefined {
  const position = positionAt(draft, hidden);
  const { safe, mines } = settledBy(position, clueIdsOf(position), rule === 'count');
  if (safe.length + mines.length === 0) return undefined;
  const { low, high } = maskOfCells(draft.on.cells, [...safe, ...mines]);
  return { low, high, rule, needsTotal: false };
}

/** What is in sight when every cell but the `hidden` ones is dug or flagged. */
export function positionAt({ on, mines, blanks, totals }: Draft, hidden: Mask): Position {
  const cells = new Int8Array(cellCount(on.field)).fill(HOLE);
  on.cells.forEach((cell, bit) => {
    if (hasBit(hidden, bit)) cells[cell] = HIDDEN;
    else if (hasBit(mines, bit)) cells[cell] = FLAG;
    else cells[cell] = hasBit(blanks, bit) ? BLANK : countShared(on.around[bit], mines);
  });
  return {
    ...on.field,
    mineCount: sizeOf(mines),
    cells,
    totals: totals.map(({ cells, mask }) => ({ cells, mines: countShared(mask, mines) })),
  };
}
