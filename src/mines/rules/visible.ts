import { MINE, NO_NUMBER, totalsOf } from './board';
import type { Game } from './game';
import { fieldOf, type Cell } from './field';
import { BLANK, FLAG, HIDDEN, HOLE, type Position } from './position';

/** What a cell shows. `blown` is a mine that the player hit; `mine` is one shown after a loss. */
export type Face =
  number | 'blank' | 'hole' | 'hidden' | 'flag' | 'question' | 'blown' | 'mine' | 'wrong flag';

export function faceOf({ covers, numbers, status, rules }: Game, cell: Cell): Face {
  const cover = covers[cell];
  if (cover === 'open') return numbers[cell] === NO_NUMBER ? 'blank' : numbers[cell];
  const isSecret = status === 'playing' || (status === 'lost' && rules.hidesMines);
  if (cover === 'blown' || isSecret) return cover;
  if (numbers[cell] !== MINE) return cover === 'flag' ? 'wrong flag' : cover;
  return status === 'won' || cover === 'flag' ? 'flag' : 'mine';
}

export function facesOf(game: Game): Face[] {
  return game.covers.map((_, cell) => faceOf(game, cell));
}

/** The game as it looks when a loss does, or does not, keep the other mines hidden. */
export function withMinesHidden(game: Game, hidesMines = false): Game {
  return { ...game, rules: { ...game.rules, hidesMines } };
}

/** In a lost game, the mines that the last move set off and the flags that were wrong. */
export function causesOfLoss(game: Game): Cell[] {
  if (game.status !== 'lost') return [];
  const wrongFlags = facesOf(game).flatMap((face, cell) => (face === 'wrong flag' ? [cell] : []));
  return [...game.changed.filter((cell) => game.covers[cell] === 'blown'), ...wrongFlags];
}

/** The facts in sight: the numbers, the totals and the mines that went off. Flags are only opinions. */
export function positionOf({ board, covers, numbers }: Game): Position {
  const cells = Int8Array.from(covers, (cover, cell) => {
    if (cover === 'open') return numbers[cell] === NO_NUMBER ? BLANK : numbers[cell];
    return cover === 'blown' ? FLAG : cover === 'hole' ? HOLE : HIDDEN;
  });
  return {
    ...fieldOf(board),
    mineCount: board.mines.length,
    cells,
    ...(board.totals && { totals: totalsOf(board) }),
  };
}

const FACES: Partial<Record<number, Face>> = {
  [HIDDEN]: 'hidden',
  [FLAG]: 'flag',
  [BLANK]: 'blank',
  [HOLE]: 'hole',
};

export function facesOfPosition({ cells }: Position): Face[] {
  return Array.from(cells, (value) => FACES[value] ?? value);
}
