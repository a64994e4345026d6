import { awaitsFirstDig, cellsDugBy, newGame, play, type Game } from '../rules/game';
import { neighbours, type Cell } from '../rules/field';
import type { GameRecord } from '../rules/move';
import { MINE } from '../rules/board';
import { positionOf } from '../rules/visible';
import { oddsWithinLimit, type Odds } from '../solver/odds/odds';
import type { Judgement } from './verdicts';

/** A judged move, with the game as it stood before the move. */
export interface Turn {
  readonly judgement: Judgement;
  readonly game: Game;
  /** The odds then or, for a proven move, when it became certain. A safe first dig has none. */
  readonly odds?: Odds;
}

/** Judgements are reported in batches of this many, so that a review fills in as it goes. */
const BATCH = 25;

/** Judges every dig and chord of a game, and reports each batch of judgements as it is ready. */
export function review(record: GameRecord, report: (batch: Judgement[]) => void): void {
  let batch: Judgement[] = [];
  for (const { judgement } of turnsOf(record)) {
    if (batch.push(judgement) < BATCH) continue;
    report(batch);
    batch = [];
  }
  report(batch);
}

/** The digs and chords that opened something, but for any too tangled for exact odds. */
export function* turnsOf({ board, rules, moves }: GameRecord): Generator<Turn> {
  let game = newGame(board, rules);
  let odds: Odds | undefined;
  const flaggedAt = new Map<Cell, number>();
  for (const [index, move] of moves.entries()) {
    const cells = game.status === 'playing' ? cellsDugBy(game, move) : [];
    if (cells.length > 0 && awaitsFirstDig(game)) {
      const { cell } = move;
      yield { game, judgement: { move: index, verdict: 'safe', cell, risk: 0, hit: false } };
    } else if (cells.length > 0) {
      // A cell that was proved safe stays so, and most moves need no fresh odds to show it.
      if (!cells.every((cell) => odds?.probabilities[cell] === 0))
        odds = oddsWithinLimit(positionOf(game));
      if (odds) {
        const judgement = { move: index, ...judge(game, odds, cells) };
        const cell = move.action === 'chord' && judgement.hit ? wrongFlagBy(game, move.cell) : null;
        const wrongFlag = cell === null ? undefined : { cell, move: flaggedAt.get(cell)! };
        yield { game, odds, judgement: { ...judgement, wrongFlag } };
      }
    }
    game = play(game, move);
    for (const cell of game.changed) if (game.covers[cell] === 'flag') flaggedAt.set(cell, index);
  }
}

/** A chord's flags match its number, so it can only go off if one of them is wrong. */
function wrongFlagBy({ board, covers, numbers }: Game, number: Cell): Cell {
  return neighbours(board, number).find(
    (cell) => covers[cell] === 'flag' && numbers[cell] !== MINE,
  )!;
}

function judge(game: Game, { probabilities, safe }: Odds, cells: Cell[]): Omit<Judgement, 'move'> {
  const mines = cells.filter((cell) => game.numbers[cell] === MINE);
  const hit = mines.length > 0;
  const cell = (hit ? mines : cells).reduce((worst, next) =>
    probabilities[next] > probabilities[worst] ? next : worst,
  );
  const risk = probabilities[cell];
  const facts = { cell, risk, hit };
  if (risk === 0) return { ...facts, verdict: 'proven' };
  if (risk === 1) return { ...facts, verdict: 'mistake' };
  if (safe.length === 0) return { ...facts, verdict: 'forced' };
  return { ...facts, verdict: hit ? 'mistake' : 'lucky' };
}
