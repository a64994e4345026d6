import { MINE } from '../rules/board';
import { awaitsFirstDig, type Game } from '../rules/game';
import { cellAt, cellsOf, type Cell } from '../rules/field';
import type { Intent } from '../rules/move';
import type { Position } from '../rules/position';
import { positionOf } from '../rules/visible';
import { withMines } from '../solver/hint/remainingClues';
import { oddsOf, oddsWithinLimit } from '../solver/odds/odds';
import type { Hint } from './beat';
import { explain, type ExplainedStep } from './explain';
import { flagsOf } from './flags';
import { guessBeat, nearest, safestCells } from './guess';
import { say } from './hintMessages';
import { proofBeats } from './proofBeats';

export interface HintRequest {
  readonly game: Game;
  /** The cell of the player's last move. */
  readonly near: Cell | null;
}

export function hintFor({ game, near }: HintRequest): Hint {
  if (awaitsFirstDig(game)) return firstDigHint(game);

  const seen = positionOf(game);
  const { right, wrong } = sortFlags(game, seen);
  const position = withMines(seen, right);
  if (wrong.length > 0) return wrongFlagHint(game, position, wrong, near);

  const proof = explain(position, { near });
  if (proof.length === 0) return guessHint(game, position, near);
  const moves = movesOf(game, proof);
  const { safe } = proof.at(-1)!.step;
  const hasFlags = moves.some(({ action }) => action === 'flag');
  const offer = say(hasFlags ? 'offerFlagAndDig' : 'offerDig', { cells: safe });
  return { beats: proofBeats(proof), moves, offer };
}

/** In a puzzle, or where a guess may be needed, a flag is right or wrong only if the clues prove it so. */
function sortFlags(game: Game, seen: Position): Record<'right' | 'wrong', Cell[]> {
  const flags = flagsOf(game);
  const { noGuess, provenOnly } = game.rules;
  if ((noGuess && !provenOnly) || flags.length === 0) {
    const isMine = (cell: Cell): boolean => game.numbers[cell] === MINE;
    return { right: flags.filter(isMine), wrong: flags.filter((cell) => !isMine(cell)) };
  }
  const odds = oddsWithinLimit(seen);
  const withChance = (chance: number): Cell[] =>
    flags.filter((cell) => odds?.probabilities[cell] === chance);
  return { right: withChance(1), wrong: withChance(0) };
}

/** A marked cell cannot be dug, so its mark comes off first. */
function digMoves({ covers }: Game, cell: Cell): Intent[] {
  const cover = covers[cell];
  const dig: Intent = { action: 'dig', cell };
  return cover === 'flag' || cover === 'question' ? [{ action: cover, cell }, dig] : [dig];
}

function movesOf(game: Game, proof: readonly ExplainedStep[]): Intent[] {
  const flags = proof
    .flatMap(({ step }) => step.mines)
    .filter((cell) => game.covers[cell] !== 'flag')
    .map((cell): Intent => ({ action: 'flag', cell }));
  return [...flags, ...proof.at(-1)!.step.safe.flatMap((cell) => digMoves(game, cell))];
}

function firstDigHint(game: Game): Hint {
  const { board } = game;
  // The very middle may be a hole.
  const cell = nearest(board, cellsOf(board), cellAt(board, board.width >> 1, board.height >> 1));
  const sentence = say('startAnywhere', { cell });
  return {
    beats: [{ sentence, picture: { safe: [cell] }, lesson: 'numbers' }],
    moves: digMoves(game, cell),
    offer: say('offerDig', { cells: [cell] }),
  };
}

function wrongFlagHint(game: Game, position: Position, wrong: Cell[], near: Cell | null): Hint {
  const proof = explain(position, { near, goals: wrong });
  const disproved = proof.at(-1)?.step.safe.filter((cell) => wrong.includes(cell));
  const cell = nearest(position, disproved ?? wrong, near);
  const sentence = say(disproved ? 'wrongFlag' : 'unprovenWrongFlag', { cell });
  return {
    beats: [{ sentence, picture: { move: cell }, lesson: 'flags' }, ...proofBeats(proof)],
    moves: disproved ? digMoves(game, cell) : [{ action: 'flag', cell }],
    offer: say(disproved ? 'offerUnflagAndDig' : 'offerUnflag', { cell }),
  };
}

function guessHint(game: Game, position: Position, near: Cell | null): Hint {
  const { probabilities } = oddsOf(position);
  const cell = nearest(position, safestCells(position, probabilities), near);
  return {
    beats: [guessBeat(cell, probabilities[cell])],
    moves: digMoves(game, cell),
    offer: say('offerGuess', { cell }),
  };
}
