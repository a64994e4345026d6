import { attempt, Refusal } from '../../lib/refusal';
import { neighbours, type Cell } from '../rules/field';
import type { Game } from '../rules/game';
import type { Position } from '../rules/position';
import { positionOf } from '../rules/visible';
import { counterLayout } from '../solver/counterLayout';
import { flagsOf } from './flags';
import type { Picture } from './picture';

/** Why a dig at `cell` is not proven: a layout with a mine there. A flag that it does without gets a tick. */
export function notProvenPicture(game: Game, cell: Cell): Picture {
  const position = positionOf(game);
  // A whole layout of a large board would be slow to find, and too much to check.
  const within = game.rules.relaxed ? cellsAbout(position, cell) : undefined;
  const flags = flagsOf(game).filter((flag) => within?.includes(flag) ?? true);
  const ghostMines = attempt(() => counterLayout(position, cell, flags, within));
  // Of a position too tangled for exact odds, there is only the mine itself to show.
  if (ghostMines instanceof Refusal) return { ghostMines: [cell], supposed: [cell], move: cell };
  const ghostSafe = flags.filter((flag) => !ghostMines.includes(flag));
  return { ghostMines, ghostSafe, supposed: [cell], move: cell };
}

/** A cell, and those that the numbers within two steps of it count. */
function cellsAbout(position: Position, cell: Cell): Cell[] {
  const around = (cells: readonly Cell[]): Cell[] =>
    cells.flatMap((each) => neighbours(position, each));
  const numbers = around(around([cell])).filter((each) => position.cells[each] > 0);
  return [...new Set([cell, ...around(numbers)])];
}
