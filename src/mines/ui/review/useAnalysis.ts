import { Refusal } from '../../../lib/refusal';
import { useLoaded } from '../../../ui/useLoaded';
import { sayRefusal, type CoachMessage } from '../../coach/coachMessages';
import { beforeFirstDig } from '../../coach/commentary';
import { flagsOf } from '../../coach/flags';
import { pageOf, type HintPage } from '../../coach/hintPages';
import type { Judgement } from '../../coach/verdicts';
import { awaitsFirstDig, type Game } from '../../rules/game';
import type { Cell } from '../../rules/field';
import { positionOf } from '../../rules/visible';
import { askWorker } from '../askWorker';

interface MoveAnalysis {
  readonly probabilities?: Float64Array;
  readonly pages: readonly HintPage<CoachMessage>[];
  /** For a move that dug a provable mine, the proof of that. */
  readonly mineProof: readonly HintPage<CoachMessage>[];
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
    if (awaitsFirstDig(game)) return { ...beforeFirstDig(game), mineProof: [] };
    const request = { position: positionOf(game), flags: flagsOf(game), near };
    const aboutMove = { ...request, goals: judgement && [judgement.cell] };
    try {
      const found = await askWorker('analyse', judgement?.risk === 0 ? aboutMove : request);
      const mineProof = judgement?.risk === 1 ? (await askWorker('analyse', aboutMove)).pages : [];
      return { ...found, mineProof };
    } catch (error) {
      if (error instanceof Refusal)
        return { pages: [pageOf([[sayRefusal(error)]])], mineProof: [] };
      throw error;
    }
  }, [game, judgement, isWanted]);
}
