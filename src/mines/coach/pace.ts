import type { Cell } from '../rules/field';
import { awaitsFirstDig, cellsDugBy, newGame, play, type Game } from '../rules/game';
import type { Grade } from '../rules/grade';
import type { GameRecord, Move } from '../rules/move';
import { positionOf } from '../rules/visible';
import { findLocalProof } from '../solver/hint/localProof';
import { gradeToSettle } from '../solver/hint/proof';
import { withMines } from '../solver/hint/remainingClues';
import { hardestStep } from '../solver/hint/step';
import { oddsWithinLimit } from '../solver/odds/odds';
import { explainProof } from './explain';
import { flagsOf } from './flags';
import type { PatternName } from './patterns';

/** What a move took: a named pattern, or else a grade of step. A `guess` had no proof. */
export type StepKind = PatternName | Grade | 'guess';

export interface SlowMove {
  /** Its place among the game's moves, from 0. */
  readonly move: number;
  readonly cell: Cell;
  /** Since the last move that opened or flagged something. */
  readonly time: number;
  /** None if the position is too tangled to tell. */
  readonly kind?: StepKind;
}

export interface SlowKind {
  readonly kind: StepKind;
  readonly count: number;
  readonly time: number;
}

/** Where a game's time went. In both lists, the most time comes first. */
export interface SlowSpots {
  readonly moves: readonly SlowMove[];
  /** What those moves add up to. */
  readonly kinds: readonly SlowKind[];
}

/** Counting every move would only show that most of them are easy. */
const SLOW_MOVES = 20;

export function slowSpotsIn({ board, rules, moves }: GameRecord): SlowSpots {
  const slowest: { move: number; time: number; before: Game }[] = [];
  let game = newGame(board, rules);
  let since = 0;
  for (const [index, move] of moves.entries()) {
    const before = game;
    game = play(before, move);
    if (!game.changed.some((cell) => /open|flag|blown/.test(game.covers[cell]))) continue;
    const time = move.at - since;
    since = move.at;
    if (time <= 0 || awaitsFirstDig(before)) continue;
    slowest.push({ move: index, time, before });
    slowest.sort((one, other) => other.time - one.time).splice(SLOW_MOVES);
  }
  const slow = slowest.map(({ move, time, before }) => ({
    move,
    time,
    cell: moves[move].cell,
    kind: kindOf(before, moves[move]),
  }));
  return { moves: slow, kinds: byKind(slow) };
}

function kindOf(game: Game, move: Move): StepKind | undefined {
  const seen = positionOf(game);
  const odds = oddsWithinLimit(seen);
  if (!odds) return undefined;
  const dug = cellsDugBy(game, move);
  const goals = dug.length > 0 ? dug : play(game, move).changed;
  const needed = dug.length > 0 ? 0 : 1;
  if (goals.some((cell) => odds.probabilities[cell] !== needed)) return 'guess';
  // A mine that is already flagged did not have to be found again.
  const known = flagsOf(game).filter((cell) => odds.probabilities[cell] === 1);
  const position = withMines(seen, known);
  const { proof } = findLocalProof(position, { goals });
  if (!proof) return gradeToSettle(position, goals);
  const hardest = hardestStep(proof);
  return explainProof(position, proof)[proof.indexOf(hardest)].pattern?.name ?? hardest.rule;
}

function byKind(moves: readonly SlowMove[]): SlowKind[] {
  const totals = new Map<StepKind, SlowKind>();
  for (const { kind, time } of moves) {
    if (!kind) continue;
    const before = totals.get(kind) ?? { count: 0, time: 0 };
    totals.set(kind, { kind, count: before.count + 1, time: before.time + time });
  }
  return [...totals.values()].sort((one, other) => other.time - one.time);
}
