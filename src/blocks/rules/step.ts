import { deal, enter, lowestRowOf, type Game } from './game';
import { kicksOf } from './kicks';
import { MODES } from './modes';
import { shifted, type Piece } from './pieces';
import { isDifficult, spinOf } from './scoring';
import { fits, roomBelow, settle } from './stack';
import { levelOf, LOCK_TICKS, SOFT_DROP_FACTOR, ticksPerRow } from './time';

/** What a player can do. `down` is one row of soft drop. */
export type Action = 'left' | 'right' | 'down' | 'drop' | 'turnRight' | 'turnLeft' | 'hold';

/** Time is an input like any other. `softTick` is a tick with soft drop held. */
export type Input = Action | 'tick' | 'softTick';

/** The whole engine. An input that can do nothing returns the very same game. */
export function step(game: Game, input: Input): Game {
  if (game.outcome !== 'playing') return game;
  switch (input) {
    case 'left':
      return slide(game, -1);
    case 'right':
      return slide(game, 1);
    case 'turnRight':
      return turn(game, 1);
    case 'turnLeft':
      return turn(game, 3);
    case 'down':
      return fall(game, 1, 1);
    case 'drop':
      return hardDrop(game);
    case 'hold':
      return hold(game);
    case 'tick':
    case 'softTick':
      return tick({ ...game, ticks: game.ticks + 1 }, input === 'softTick');
  }
}

function isResting({ stack, piece }: Game): boolean {
  return roomBelow(stack, piece, 1) === 0;
}

/** Moves the piece. A new lowest row gives it its whole lock delay and all its resets back. */
function place(game: Game, piece: Piece, kick: number | null): Game {
  const lowestRow = lowestRowOf(piece);
  const renewed = lowestRow > game.flight.lowestRow && { lowestRow, restTicks: 0, resets: 0 };
  return { ...game, piece, flight: { ...game.flight, kick, ...renewed } };
}

/** A move or turn by the player, which restarts the lock delay while resets are left. */
function steer(game: Game, piece: Piece, kick: number | null): Game {
  const { flight } = game;
  const delayRuns = flight.restTicks > 0 || isResting(game);
  if (!delayRuns || flight.resets >= MODES[game.mode].lockResets) return place(game, piece, kick);
  const restarted = { ...flight, restTicks: 0, resets: flight.resets + 1 };
  return place({ ...game, flight: restarted }, piece, kick);
}

function slide(game: Game, dx: number): Game {
  const piece = shifted(game.piece, dx, 0);
  return fits(game.stack, piece) ? steer(game, piece, null) : game;
}

function turn(game: Game, quarters: number): Game {
  const turned = { ...game.piece, turn: (game.piece.turn + quarters) % 4 };
  const kicks = kicksOf(turned.kind, game.piece.turn, turned.turn);
  const tries = kicks.map(([dx, dy]) => shifted(turned, dx, dy));
  const kick = tries.findIndex((piece) => fits(game.stack, piece));
  if (kick < 0 || (kick > 0 && !MODES[game.mode].kicks)) return game;
  return steer(game, tries[kick], kick);
}

/** Lets the piece fall by up to `limit` rows, each worth `worth` times the mode's drop points. */
function fall(game: Game, limit: number, worth: number): Game {
  const rows = roomBelow(game.stack, game.piece, limit);
  if (rows === 0) return game;
  const score = game.score + rows * worth * MODES[game.mode].dropPoints;
  return place({ ...game, score }, shifted(game.piece, 0, rows), null);
}

function hardDrop(game: Game): Game {
  const landed = fall(game, Infinity, 2);
  return lock(landed, landed.piece.y - game.piece.y);
}

function hold(game: Game): Game {
  if (game.holdUsed || !MODES[game.mode].hold) return game;
  const swapped = { ...game, held: game.piece.kind, holdUsed: true };
  return game.held ? enter(swapped, game.held) : deal(swapped);
}

function tick(game: Game, soft: boolean): Game {
  const { flight } = game;
  if (isResting(game)) {
    const restTicks = flight.restTicks + 1;
    if (restTicks >= LOCK_TICKS) return lock(game, 0);
    return { ...game, flight: { ...flight, restTicks, pull: 0 } };
  }
  const perRow = ticksPerRow(levelOf(game.lines));
  const pull = flight.pull + (soft ? SOFT_DROP_FACTOR : 1);
  const pulled = { ...game, flight: { ...flight, pull: pull % perRow } };
  return fall(pulled, Math.floor(pull / perRow), soft ? 1 : 0);
}

function lock(game: Game, dropped: number): Game {
  const { piece } = game;
  const mode = MODES[game.mode];
  const { stack, cleared } = settle(game.stack, piece);
  const lines = cleared.length;
  const spin = spinOf(game.stack, piece, game.flight.kick);
  const difficult = isDifficult(lines, spin);
  const clear = {
    lines,
    spin,
    combo: lines > 0 ? game.streak : 0,
    backToBack: difficult && game.difficult,
    perfect: stack.length === 0,
  };
  const points = mode.points(clear, levelOf(game.lines));
  const locked: Game = {
    ...game,
    stack,
    holdUsed: false,
    score: game.score + points,
    lines: game.lines + lines,
    streak: lines > 0 ? game.streak + 1 : 0,
    difficult: lines > 0 ? difficult : game.difficult,
    landing: { ...clear, piece, cleared, dropped, points },
  };
  if (locked.lines >= (mode.goal ?? Infinity)) return { ...locked, outcome: 'cleared' };
  return lowestRowOf(piece) < 0 ? { ...locked, outcome: 'toppedOut' } : deal(locked);
}
