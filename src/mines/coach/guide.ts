// A first game, guided by pointing. It reads one number at a time, so it needs no worker.
import { cellsOf, neighbours, type Cell } from '../rules/field';
import { chordTargets, countsAsMine, newGame, play, type Game } from '../rules/game';
import type { GameRecord, Intent } from '../rules/move';
import { positionOf } from '../rules/visible';
import type { Beat } from './beat';
import { positionWithFlags } from './exercise';
import { say, type GuideMessages } from './hintMessages';
import { clueName } from './message';
import { pictureOf, readingOf } from './picture';

/** How this player plants a flag, and how they chord. */
export interface Controls {
  readonly flag: GuideMessages['guideFlag']['how'];
  readonly chord: GuideMessages['guideChord']['how'];
}

/** This many moves that a number proves are too many for luck. */
const SOUND_MOVES = 4;

/** The guide's last word, and what it says when it has nothing to point at. */
export const ONWARD: Beat = { sentence: say('guideOnward'), picture: {} };

/** What to point at next: a chord if one is ready, or else the way to a flag. */
export function guideBeats(game: Game, controls: Controls): Beat[] {
  const ready = cellsOf(game.board).find((cell) => isSoundChord(game, cell));
  if (ready !== undefined) return [chordBeat(game, ready, controls)];
  const number = firstNumber(game);
  if (number !== undefined) return flagBeats(game, number, controls);
  return [ONWARD];
}

/** Whether the player has chorded, which is the guide's last step, or plainly needs no guide. */
export function knowsTheGame({ board, rules, moves }: GameRecord): boolean {
  let game = newGame(board, rules);
  const sound = new Set<Cell>();
  for (const move of moves) {
    if (move.action === 'chord' && isSoundChord(game, move.cell)) return true;
    if (isSound(game, move) && sound.add(move.cell).size >= SOUND_MOVES) return true;
    game = play(game, move);
  }
  return false;
}

function closedAround({ board, covers }: Game, cell: Cell): Cell[] {
  return neighbours(board, cell).filter((next) => covers[next] !== 'open');
}

function numbersAround({ board, covers }: Game, cell: Cell): Cell[] {
  return neighbours(board, cell).filter((next) => covers[next] === 'open');
}

function isPlainMine(game: Game, cell: Cell): boolean {
  const needsAll = (number: Cell): boolean =>
    closedAround(game, number).length === game.numbers[number];
  return game.covers[cell] === 'blown' || numbersAround(game, cell).some(needsAll);
}

function isSound(game: Game, { action, cell }: Intent): boolean {
  if (game.covers[cell] !== 'hidden') return false;
  if (isPlainMine(game, cell)) return action === 'flag';
  const isFull = (number: Cell): boolean =>
    closedAround(game, number).filter((next) => isPlainMine(game, next)).length ===
    game.numbers[number];
  return action === 'dig' && numbersAround(game, cell).some(isFull);
}

/** A chord trusts its flags, so the guide points only at one whose flags a number proves. */
function isSoundChord(game: Game, cell: Cell): boolean {
  if (chordTargets(game, cell).length === 0) return false;
  const flags = closedAround(game, cell).filter((next) => countsAsMine(game.covers[next]));
  return flags.length > 0 && flags.every((flag) => isPlainMine(game, flag));
}

/** A 1 with one hidden neighbour. Best is one that is clear of the edge, and leads to a chord. */
function firstNumber(game: Game): Cell | undefined {
  const { board, covers, numbers } = game;
  const ones = cellsOf(board).filter((cell) => {
    const closed = covers[cell] === 'open' && numbers[cell] === 1 ? closedAround(game, cell) : [];
    return closed.length === 1 && !countsAsMine(covers[closed[0]]);
  });
  const merit = (cell: Cell): number => {
    const [mine] = closedAround(game, cell);
    const flagged = play(game, { action: 'flag', cell: mine });
    const leadsOn = numbersAround(game, mine).some((next) => isSoundChord(flagged, next));
    return neighbours(board, cell).length + (leadsOn ? 10 : 0);
  };
  return ones.sort((one, other) => merit(other) - merit(one)).at(0);
}

function flagBeats(game: Game, number: Cell, { flag: how }: Controls): Beat[] {
  const position = positionOf(game);
  const reading = readingOf(position, number, 'blue');
  const clue = clueName(position, reading);
  const around = neighbours(game.board, number);
  const { cells } = reading;
  const [cell] = cells;
  const alone = { clues: [{ ...reading, cells: [] }] };
  const kind = how === 'hold' ? 'hold' : 'tap';
  return [
    { sentence: say('guideNumber', { clue }), picture: alone },
    {
      sentence: say('guideAround', { cells: around }),
      picture: { clues: [{ ...reading, cells: around }], around: [number, ...around] },
    },
    { sentence: say('guideMine', { cells }), picture: { ...pictureOf(reading), mines: cells } },
    {
      sentence: say('guideFlag', { cell, how }),
      picture: { ...alone, mines: cells, gesture: { cell, kind } },
    },
  ];
}

function chordBeat(game: Game, cell: Cell, { chord: how }: Controls): Beat {
  const position = positionWithFlags(game);
  const reading = readingOf(position, cell, 'blue');
  // A beginner is not yet shown a number that counts down.
  const asItIs = { ...reading, needs: reading.off.length, off: [], cells: reading.off };
  return {
    sentence: say('guideChord', { clue: clueName(position, reading), how }),
    picture: { clues: [asItIs], safe: reading.cells, gesture: { cell, kind: 'tap' } },
  };
}
