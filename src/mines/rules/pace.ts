import { newGame, play, type Game } from './game';
import type { GameRecord } from './move';

/** A run is timed over this many stages, each an equal share of the safe cells that start hidden. */
export const STAGES = 32;

/** How a win went. It says nothing of which cells were dug. */
export interface Run {
  /** The clock at the end of each stage. The last is the run's time. */
  readonly splits: readonly number[];
  readonly hints: number;
  readonly isProven: boolean;
  /** Whether the board had been seen before, or was played relaxed. */
  readonly hadHeadStart: boolean;
  /** If it was itself run against a friend, the friend's time. */
  readonly against?: number;
}

export function timeOf({ splits }: Run): number {
  return splits.at(-1)!;
}

/** How much is cleared of the `toDig` safe cells that began hidden. A win by flagging is all of it. */
export function shareOf({ status, safeLeft }: Game, toDig: number): number {
  return status === 'won' ? 1 : 1 - safeLeft / toDig;
}

/** How much of the board was cleared after each move, from 0 to 1. */
export function sharesAfter({ board, rules, moves }: GameRecord): number[] {
  let game = newGame(board, rules);
  const toDig = game.safeLeft;
  return moves.map((move) => shareOf((game = play(game, move)), toDig));
}

/** The clock at the end of each of `count` stages, as far as the game got. */
export function splitsOf(record: GameRecord, count = STAGES): number[] {
  const splits: number[] = [];
  for (const [index, share] of sharesAfter(record).entries()) {
    while (splits.length < stagesIn(share, count)) splits.push(record.moves[index].at);
  }
  return splits;
}

/** The whole stages in a share of the board. */
export function stagesIn(share: number, count: number): number {
  // A share such as 1 - 2/3 falls just short of the third that it is.
  return Math.floor(share * count + 1e-9);
}

/** The time that each stage took. */
export function stageTimes(splits: readonly number[]): number[] {
  return splits.map((split, stage) => split - (splits[stage - 1] ?? 0));
}

/** How much of the board a run had cleared at a time, taking each stage at an even pace. */
export function shareAt({ splits }: Run, time: number): number {
  const stage = splits.findIndex((split) => split > time);
  if (stage < 0) return 1;
  const from = splits[stage - 1] ?? 0;
  return (stage + (time - from) / (splits[stage] - from)) / splits.length;
}
