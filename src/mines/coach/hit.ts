import type { Cell } from '../rules/field';
import type { Game } from '../rules/game';
import { positionOf } from '../rules/visible';
import { analyse, type AnalysisRequest } from './analysis';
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
  const beats: Beat[] = [{ sentence, picture: { move: cell, hit: cell } }];
  if (wrongFlag) {
    const flag = wrongFlag.cell;
    const blame = say('chordTrusted', { cell: flag, move: wrongFlag.move + 1 });
    beats.push({ sentence: blame, picture: { hit: cell, around: [flag] }, lesson: 'chording' });
  }
  if (!isProven) return [...beats, ...betterMove(request, [])];

  const proof = analyse({ ...request, goals: [cell] }).beats;
  beats.push(...over({ move: cell }, proof));
  if (isUnderWay) return beats;
  const { knownMines = [], knownSafe = [], mines = [] } = proof.at(-1)!.picture;
  if (knownSafe.length > 0) {
    const picture = { knownMines: [...knownMines, ...mines], safe: knownSafe };
    return [...beats, { sentence: say('thoseWereSafe', { cells: knownSafe }), picture }];
  }
  return [...beats, ...betterMove(request, [...knownMines, ...mines])];
}

/** A safe cell and its proof, or else the best guess. Mines just `proved` are not proved again. */
function betterMove(request: AnalysisRequest, proved: readonly Cell[]): Beat[] {
  const flags = [...new Set([...(request.flags ?? []), ...proved])];
  const { beats } = analyse({ ...request, flags });
  const safe = beats.at(-1)!.picture.safe?.at(0);
  const told =
    safe === undefined
      ? beats
      : over({ around: [safe] }, [
          { sentence: say('thisWasSafe', { cell: safe }), picture: {} },
          ...beats,
        ]);
  return told.map(({ picture, ...beat }) => ({
    ...beat,
    picture: { ...picture, knownMines: [...proved, ...(picture.knownMines ?? [])] },
  }));
}
