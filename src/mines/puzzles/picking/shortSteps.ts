// Hard is not the same as long: these keep the Trail's `chain` and `count` steps to a few clues.
import type { Board } from '../../rules/board';
import type { Cell } from '../../rules/field';
import { newGame, play } from '../../rules/game';
import type { Position } from '../../rules/position';
import { positionOf } from '../../rules/visible';
import { MINES_LEFT, type ClueId } from '../../solver/clues';
import { findProof } from '../../solver/hint/proof';
import { idsOf, remainingClues, withMines } from '../../solver/hint/remainingClues';
import { settledBy } from '../../solver/odds/odds';
import { deepRound, positionAt } from '../making/deepRules';
import { cellsIn, type Draft } from '../making/draft';
import { countBits, countShared, hasBit, type Mask } from '../making/masks';
import type { DeepRules, Settling } from '../making/rounds';

/** A `count` round is an ending if it leaves no more than this many safe cells to dig. */
const LONGEST_ENDING = 5;

/** The rules above `overlap`, but stuck at any round with a cell that takes over `limit` clues. */
export function shortDeepRules(limit: number, mayCount: boolean): DeepRules {
  // Most changes to a draft leave it stuck just where it was.
  const known = new Map<string, Settling | undefined>();
  const find: DeepRules = (draft, hidden) => {
    const { mines } = draft;
    const isEnding = countBits(hidden.low & ~mines.low, hidden.high & ~mines.high) <= LONGEST_ENDING;
    const round =
      deepRound(draft, hidden, 'chain') ??
      (mayCount && isEnding ? deepRound(draft, hidden, 'count') : undefined);
    return round && isShort(draft, hidden, round, limit) ? round : undefined;
  };
  return (draft, hidden) => {
    const key = keyOf(draft, hidden);
    if (!known.has(key)) known.set(key, find(draft, hidden));
    return known.get(key);
  };
}

/** All that the solver would read: what is hidden, the mines left, and what is left of each clue. */
function keyOf({ on, mines, blanks, totals }: Draft, hidden: Mask): string {
  const left = { low: mines.low & hidden.low, high: mines.high & hidden.high };
  let key = `${hidden.low} ${hidden.high} ${countShared(left, left)}`;
  on.around.forEach((around, bit) => {
    if (hasBit(hidden, bit) || hasBit(mines, bit) || hasBit(blanks, bit)) return;
    if (countShared(around, hidden) > 0) key += ` ${bit}:${countShared(around, left)}`;
  });
  for (const { mask } of totals) key += ` ${mask.low},${mask.high}:${countShared(mask, left)}`;
  return key;
}

function isShort(draft: Draft, hidden: Mask, round: Settling, limit: number): boolean {
  const position = positionAt(draft, hidden);
  const clues = idsOf(remainingClues(position));
  if (round.rule === 'count') clues.push(MINES_LEFT);
  let unproved = cellsIn(draft.on, round);
  while (unproved.length > 0) {
    const enough = withoutSpareClues(position, clues, unproved[0]);
    if (enough.length > limit) return false;
    const proved = cellsSettledBy(position, enough);
    unproved = unproved.filter((cell) => !proved.includes(cell));
  }
  return true;
}

function withoutSpareClues(position: Position, clues: ClueId[], cell: Cell): ClueId[] {
  return clues.reduce((kept, clue) => {
    const fewer = kept.filter((other) => other !== clue);
    return cellsSettledBy(position, fewer).includes(cell) ? fewer : kept;
  }, clues);
}

function cellsSettledBy(position: Position, clues: readonly ClueId[]): Cell[] {
  const { safe, mines } = settledBy(position, clues);
  return [...safe, ...mines];
}

/**
 * The most clues in a step when hints are followed from the start, with the mine count as one.
 * Infinite if a step is too long to be told. Hints prefer cells near the last move, if told of it.
 */
export function mostCluesInHints(board: Board, staysNear: boolean): number {
  let game = newGame(board, { lives: 1, noGuess: true, winByFlags: false });
  let near: Cell | null = null;
  let most = 0;
  const flags: Cell[] = [];
  while (game.status === 'playing') {
    const proof = findProof(withMines(positionOf(game), flags), { near });
    if (proof.length === 0) return Infinity;
    for (const step of proof) {
      if ('reasoning' in step && !step.reasoning) return Infinity;
      most = Math.max(most, step.clues.length + Number(step.rule === 'count'));
      flags.push(...step.mines);
    }
    for (const cell of proof.at(-1)!.safe) {
      game = play(game, { action: 'dig', cell });
      if (staysNear) near = cell;
    }
  }
  return most;
}
