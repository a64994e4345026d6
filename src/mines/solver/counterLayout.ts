import { range } from '../../lib/numbers';
import { mulberry32, shuffled } from '../../lib/random';
import type { Cell } from '../rules/field';
import { BLANK, FLAG, HIDDEN, type Position } from '../rules/position';
import { oddsOf } from './odds/odds';

/**
 * The hidden mines of a layout that fits every clue and the mine count, and has one at `cell`, which
 * must not be proven safe. It keeps as many of `flags` as it can, so that it looks like the player's
 * own idea of the board. It is made from the position alone, and so gives nothing away.
 * With `within`, it has only the part of such a layout that lies in those cells.
 */
export function counterLayout(
  position: Position,
  cell: Cell,
  flags: readonly Cell[] = [],
  within: readonly Cell[] = range(position.cells.length),
): Cell[] {
  const hidden = within.filter((each) => position.cells[each] === HIDDEN);
  const cells = position.cells.slice();
  const random = mulberry32(cell);
  const wanted = [cell, ...flags];
  let { probabilities } = oddsOf(position);
  for (const next of [...wanted, ...shuffled(hidden, random)]) {
    if (cells[next] !== HIDDEN) continue;
    const chance = probabilities[next];
    const isOpenQuestion = chance > 0 && chance < 1;
    // A coin, since two engines may round a chance differently.
    const isMine = isOpenQuestion ? wanted.includes(next) || random() < 0.5 : chance === 1;
    cells[next] = isMine ? FLAG : BLANK;
    if (isOpenQuestion) ({ probabilities } = oddsOf({ ...position, cells }));
  }
  return hidden.filter((each) => cells[each] === FLAG);
}
