import { mulberry32, pick } from '../../lib/random';
import { givenCells, MINE, numbersOf, type Board } from './board';
import { cellsOf, neighbours, type Cell } from './field';
import type { GameRecord, Intent, Rules } from './move';

/** What lies on a cell. `blown` is a mine that the player set off. */
export type Cover = 'hidden' | 'flag' | 'question' | 'open' | 'blown' | 'hole';

const MARKABLE: readonly Cover[] = ['hidden', 'flag', 'question'];

export interface Game {
  readonly board: Board;
  readonly rules: Rules;
  readonly numbers: Uint8Array;
  readonly covers: readonly Cover[];
  readonly status: 'playing' | 'won' | 'lost';
  readonly lives: number;
  readonly hintsUsed: number;
  /** Digs that did not open because they were not proven. */
  readonly stops: number;
  /** Safe cells that are not yet open. */
  readonly safeLeft: number;
  /** Flags, right or wrong, plus the mines that went off. */
  readonly marked: number;
  /** The cells whose cover the latest move changed. */
  readonly changed: readonly Cell[];
}

/** The game before any move, with the board's given cells dug. */
export function newGame(board: Board, rules: Rules): Game {
  const numbers = numbersOf(board);
  const { holes = [] } = board;
  const covers = new Array<Cover>(numbers.length).fill('hidden');
  for (const hole of holes) covers[hole] = 'hole';
  const untouched: Game = {
    board,
    rules,
    numbers,
    covers,
    status: 'playing',
    lives: rules.lives,
    hintsUsed: 0,
    stops: 0,
    safeLeft: numbers.length - holes.length - board.mines.length,
    marked: 0,
    changed: [],
  };
  return judged(dug(untouched, givenCells(board)));
}

/** The game after one more move. A move that the rules do not allow changes no cell. */
export function play(game: Game, { action, cell }: Intent): Game {
  if (game.status !== 'playing') return { ...game, changed: [] };
  switch (action) {
    case 'dig':
      return judged(dug(withSafeFirstDig(game, cell), [cell]));
    case 'chord':
      return judged(dug(game, chordTargets(game, cell)));
    case 'flag':
    case 'question':
      return judged(covered(game, [cell], game.covers[cell] === action ? 'hidden' : action));
    case 'flagAround':
      return judged(covered(game, flagTargets(game, cell), 'flag'));
    case 'hint':
      return { ...game, hintsUsed: game.hintsUsed + 1, changed: [] };
    case 'stop':
      return { ...game, stops: game.stops + 1, changed: [] };
  }
}

/** The game after the first `moveCount` moves of a record, by default all of them. */
export function replay({ board, rules, moves }: GameRecord, moveCount = moves.length): Game {
  return moves.slice(0, moveCount).reduce(play, newGame(board, rules));
}

/** Whether the next dig is safe wherever it falls. */
export function awaitsFirstDig({ rules, covers }: Game): boolean {
  return Boolean(rules.safeFirstDig) && !covers.includes('open');
}

export function countsAsMine(cover: Cover): boolean {
  return cover === 'flag' || cover === 'blown';
}

/** The cells that a chord on `cell` digs: none unless its number matches the flags around it. */
export function chordTargets({ board, covers, numbers }: Game, cell: Cell): Cell[] {
  if (covers[cell] !== 'open') return [];
  const around = neighbours(board, cell);
  if (around.filter((next) => countsAsMine(covers[next])).length !== numbers[cell]) return [];
  return around.filter((next) => covers[next] === 'hidden');
}

/** The cells that a move digs, before any flood. */
export function cellsDugBy(game: Game, { action, cell }: Intent): Cell[] {
  if (action === 'chord') return chordTargets(game, cell);
  return action === 'dig' && game.covers[cell] === 'hidden' ? [cell] : [];
}

/** The cells that `flagAround` flags: none unless the number needs every closed neighbour. */
export function flagTargets({ board, covers, numbers }: Game, cell: Cell): Cell[] {
  if (covers[cell] !== 'open') return [];
  const closed = neighbours(board, cell).filter((next) => covers[next] !== 'open');
  if (closed.length !== numbers[cell]) return [];
  return closed.filter((next) => !countsAsMine(covers[next]));
}

/**
 * Moves a mine from under the first dig. Any free cell may get it, so that all layouts stay equally
 * likely. The choice is seeded by the layout, so a replay makes the same one, and it can never change.
 * Totals count the mines where they then lie.
 */
function withSafeFirstDig(game: Game, cell: Cell): Game {
  const { board, numbers, covers } = game;
  if (numbers[cell] !== MINE || covers[cell] !== 'hidden' || !awaitsFirstDig(game)) return game;
  const free = cellsOf(board).filter((other) => numbers[other] !== MINE);
  const seed = board.mines.reduce((hash, mine) => (Math.imul(hash, 65_599) + mine) | 0, cell);
  const moved = pick(free, mulberry32(seed));
  const mines = board.mines.map((mine) => (mine === cell ? moved : mine)).sort((a, b) => a - b);
  const blanks = board.blanks?.filter((blank) => blank !== moved);
  const relaid = { ...board, mines, ...(blanks && { blanks }) };
  return { ...game, board: relaid, numbers: numbersOf(relaid) };
}

/** Digs cells and floods from those with no mine near. A flood leaves the player's marks alone. */
function dug(game: Game, targets: readonly Cell[]): Game {
  const covers = [...game.covers];
  const changed: Cell[] = [];
  const uncover = (cell: Cell): void => {
    if (covers[cell] !== 'hidden') return;
    covers[cell] = game.numbers[cell] === MINE ? 'blown' : 'open';
    changed.push(cell);
  };
  targets.forEach(uncover);
  for (const cell of changed) {
    if (game.numbers[cell] === 0) neighbours(game.board, cell).forEach(uncover);
  }
  const blown = changed.filter((cell) => covers[cell] === 'blown').length;
  return {
    ...game,
    covers,
    changed,
    lives: game.lives - Math.min(blown, 1),
    safeLeft: game.safeLeft - (changed.length - blown),
    marked: game.marked + blown,
  };
}

function covered(game: Game, cells: readonly Cell[], cover: Cover): Game {
  const covers = [...game.covers];
  const changed = cells.filter((cell) => MARKABLE.includes(covers[cell]));
  let marked = game.marked;
  for (const cell of changed) {
    marked += Number(cover === 'flag') - Number(covers[cell] === 'flag');
    covers[cell] = cover;
  }
  return { ...game, covers, changed, marked };
}

function judged(game: Game): Game {
  if (game.lives === 0) return { ...game, status: 'lost' };
  return game.safeLeft === 0 || isWonByFlags(game) ? { ...game, status: 'won' } : game;
}

function isWonByFlags({ rules, board, covers, marked }: Game): boolean {
  return (
    rules.winByFlags &&
    marked > 0 &&
    marked === board.mines.length &&
    board.mines.every((mine) => countsAsMine(covers[mine]))
  );
}
