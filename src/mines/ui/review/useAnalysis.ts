import { Refusal } from '../../../lib/refusal';
import { useLoaded } from '../../../ui/useLoaded';
import type { Analysis } from '../../coach/analysis';
import { flagsOf } from '../../coach/flags';
import { notice } from '../../coach/hintPages';
import type { Judgement } from '../../coach/verdicts';
import type { Game } from '../../rules/game';
import type { Cell } from '../../rules/field';
import { positionOf } from '../../rules/visible';
import { askWorker } from '../askWorker';
import { refusalText } from '../../wording/refusals';

interface Found extends Partial<Analysis> {
  readonly pages: Analysis['pages'];
  /** For a move that dug a provable mine, the proof of that. */
  readonly mineProof: Analysis['pages'];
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
): Found | undefined {
  return useLoaded<Found | undefined>(async () => {
    if (!isWanted || game.status !== 'playing') return undefined;
    const request = { position: positionOf(game), flags: flagsOf(game), near };
    const aboutMove = { ...request, goals: judgement && [judgement.cell] };
    try {
      const found = await askWorker('analyse', judgement?.risk === 0 ? aboutMove : request);
      const mineProof = judgement?.risk === 1 ? (await askWorker('analyse', aboutMove)).pages : [];
      return { ...found, mineProof };
    } catch (error) {
      if (error instanceof Refusal) return { pages: [notice([refusalText(error)])], mineProof: [] };
      throw error;
    }
  }, [game, judgement, isWanted]);
}
