import { Refusal } from '../../../lib/refusal';
import { useLoaded } from '../../../ui/useLoaded';
import { over, type Beat } from '../../coach/beat';
import { sayRefusal, type CoachMessage } from '../../coach/coachMessages';
import { beforeFirstDig } from '../../coach/commentary';
import { flagsOf } from '../../coach/flags';
import type { Judgement } from '../../coach/verdicts';
import { awaitsFirstDig, type Game } from '../../rules/game';
import type { Cell } from '../../rules/field';
import { positionOf } from '../../rules/visible';
import { askWorker } from '../askWorker';

interface MoveAnalysis {
  readonly probabilities?: Float64Array;
  readonly beats: readonly Beat<CoachMessage>[];
  /** For a move that hit a mine, the whole reason. */
  readonly whyHit?: readonly Beat[];
}

/**
 * The odds in a game, and the proof that bears on its next move: of that move if it was proven, and
 * otherwise of the easiest safe one. Nothing is worked out until it is wanted.
 */
export function useAnalysis(
  game: Game,
  near: Cell | undefined,
  judgement: Judgement | undefined,
  isWanted: boolean,
): MoveAnalysis | undefined {
  return useLoaded<MoveAnalysis | undefined>(async () => {
    if (!isWanted || game.status !== 'playing') return undefined;
    if (awaitsFirstDig(game)) return beforeFirstDig(game);
    const request = { position: positionOf(game), flags: flagsOf(game), near };
    try {
      if (judgement?.risk === 0) {
        const proof = await askWorker('analyse', { ...request, goals: [judgement.cell] });
        return { ...proof, beats: over({ move: near }, proof.beats) };
      }
      const found = await askWorker('analyse', request);
      if (!judgement?.hit) return found;
      return { ...found, whyHit: await askWorker('explainHit', { game, judgement }) };
    } catch (error) {
      if (error instanceof Refusal)
        return { beats: [{ sentence: sayRefusal(error), picture: {} }] };
      throw error;
    }
  }, [game, judgement, isWanted]);
}
