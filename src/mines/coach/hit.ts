import type { Game } from '../rules/game';
import { positionOf } from '../rules/visible';
import { analyse } from './analysis';
import { over, type Beat } from './beat';
import { flagsOf } from './flags';
import { say } from './hintMessages';
import type { Judgement } from './verdicts';

export interface HitRequest {
  /** The game before the move. */
  readonly game: Game;
  readonly judgement: Judgement;
  /** Whether the game goes on, so that a safe cell is given away only if it is the whole reason. */
  readonly isUnderWay?: boolean;
}

/** Why a move hit a mine: the fatal cell, the proof that it was one, and only then what was safe. */
export function explainHit({ game, judgement, isUnderWay }: HitRequest): Beat[] {
  const { cell, risk: chance, verdict, wrongFlag } = judgement;
  const request = { position: positionOf(game), flags: flagsOf(game), near: cell };
  const isProven = chance === 1;
  const sentence = isProven
    ? say('hitProvenMine', { cell })
    : say(verdict === 'forced' ? 'hitByForce' : 'hitNeedlessly', { cell, chance });
  const beats: Beat[] = [{ sentence, picture: { move: cell } }];
  if (wrongFlag) {
    const flag = wrongFlag.cell;
    const blame = say('chordTrusted', { cell: flag, move: wrongFlag.move + 1 });
    beats.push({ sentence: blame, picture: { move: cell, around: [flag] }, lesson: 'chording' });
  }
  if (isProven) beats.push(...over({ move: cell }, analyse({ ...request, goals: [cell] }).beats));
  if (isProven && isUnderWay) return beats;

  const better = analyse(request).beats;
  const safe = better.at(-1)!.picture.safe?.at(0);
  if (safe !== undefined) {
    beats.push({ sentence: say('thisWasSafe', { cell: safe }), picture: { around: [safe] } });
  }
  return [...beats, ...better];
}
