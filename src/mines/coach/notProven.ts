import type { Cell } from '../rules/field';
import type { Game } from '../rules/game';
import { positionOf } from '../rules/visible';
import { counterLayout } from '../solver/counterLayout';
import { flagsOf } from './flags';
import type { Picture } from './picture';

/** Why a dig at `cell` is not proven: a layout with a mine there. A flag that it does without gets a tick. */
export function notProvenPicture(game: Game, cell: Cell): Picture {
  const flags = flagsOf(game);
  const ghostMines = counterLayout(positionOf(game), cell, flags);
  const ghostSafe = flags.filter((flag) => !ghostMines.includes(flag));
  return { ghostMines, ghostSafe, supposed: [cell], move: cell };
}
