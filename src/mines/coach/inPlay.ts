// What the coach has to say during a game, besides hints.
import type { Game } from '../rules/game';
import type { Grade } from '../rules/grade';
import type { GameRecord, Intent } from '../rules/move';
import { positionOf } from '../rules/visible';
import { findLocalProof } from '../solver/hint/localProof';
import { analyse } from './analysis';
import type { Beat } from './beat';
import { positionWithFlags } from './exercise';
import { explainProof } from './explain';
import { explainHit } from './hit';
import { exerciseOf } from './lessons';
import { LESSONS } from './lessonTable';
import type { PatternName } from './patterns';
import { turnsOf } from './review';

/** Some beats, and the game whose board they are about. */
export interface Story {
  readonly game: Game;
  readonly beats: readonly Beat[];
}

/** Why the latest life in a game under way was lost. */
export function lostLifeIn(record: GameRecord): Story {
  const { game, judgement } = [...turnsOf(record)].findLast((turn) => turn.judgement.hit)!;
  return { game, beats: explainHit({ game, judgement, isUnderWay: true }) };
}

/** A grade's idea, on the board of the first lesson that needs it. */
export function ideaOf(grade: Grade): Story {
  const lessonId = { single: 'numbers', overlap: '1-2' }[grade as string] ?? grade;
  const { game } = exerciseOf(LESSONS.find(({ id }) => id === lessonId)!);
  return { game, beats: analyse({ position: positionWithFlags(game) }).beats };
}

/** The named pattern that a dig or a flag was made by, if nothing easier proves it. */
export function patternFound({
  game,
  move,
}: {
  game: Game;
  move: Intent;
}): PatternName | undefined {
  const position = positionOf(game);
  const { proof = [] } = findLocalProof(position, { goals: [move.cell] });
  const last = explainProof(position, proof).at(-1);
  const proved = move.action === 'dig' ? last?.step.safe : last?.step.mines;
  return proved?.includes(move.cell) ? last?.pattern?.name : undefined;
}
