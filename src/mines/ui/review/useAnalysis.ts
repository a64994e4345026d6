import { Refusal } from '../../../lib/refusal';
import { useLoaded } from '../../../ui/useLoaded';
import type { Analysis } from '../../coach/analysis';
import { flagsOf } from '../../coach/flags';
import { notice } from '../../coach/hintPages';
import type { Judgement } from '../../coach/verdicts';
import type { Game } from '../../rules/game';
import type { Cell } from '../../rules/grid';
import { positionOf } from '../../rules/sight';
import { askWorker } from '../askWorker';

type Found = Pick<Analysis, 'pages'> & Partial<Analysis>;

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
  const goal = judgement?.verdict === 'proven' ? judgement.cell : undefined;
  return useLoaded<Found | undefined>(async () => {
    if (!isWanted || game.status !== 'playing') return undefined;
    const goals = goal === undefined ? undefined : [goal];
    try {
      return await askWorker('analyse', {
        position: positionOf(game),
        flags: flagsOf(game),
        near,
        goals,
      });
    } catch (error) {
      if (error instanceof Refusal) return { pages: [notice([error.message])] };
      throw error;
    }
  }, [game, goal, isWanted]);
}
