import { useMemo, useState } from 'preact/hooks';
import { useLoaded } from '../../../ui/useLoaded';
import type { SlowSpots } from '../../coach/pace';
import type { Judgement } from '../../coach/verdicts';
import { newGame, play, type Game } from '../../rules/game';
import type { GameRecord } from '../../rules/move';
import { askWorker } from '../askWorker';

export interface Judging {
  /** By the index of its move. */
  readonly judgements: ReadonlyMap<number, Judgement>;
  readonly isComplete: boolean;
}

/** The verdicts on a game, as the worker gives them. */
export function useJudging(record: GameRecord): Judging {
  const [judgements, setJudgements] = useState<Judging['judgements']>(new Map());
  const isComplete = useLoaded(
    async (signal) => {
      const onProgress = (batch: Judgement[]): void =>
        setJudgements(
          (before) => new Map([...before, ...batch.map((each) => [each.move, each] as const)]),
        );
      await askWorker('review', record, { signal, onProgress });
      return true;
    },
    [record],
  );
  return { judgements, isComplete: isComplete ?? false };
}

export function useSlowSpots(record: GameRecord, isWanted: boolean): SlowSpots | undefined {
  return useLoaded(
    async (signal) => (isWanted ? askWorker('slowSpots', record, { signal }) : undefined),
    [record, isWanted],
  );
}

/** Keeping every state of a long game takes too much memory, and replaying it all too much time. */
const CHECKPOINT_GAP = 32;

/** The game after its first `moveCount` moves. */
export function useGameAt({ board, rules, moves }: GameRecord, moveCount: number): Game {
  const checkpoints = useMemo(() => [newGame(board, rules)], [board, rules]);
  const onFrom = (index: number, end: number): Game =>
    moves.slice(index * CHECKPOINT_GAP, end).reduce(play, checkpoints[index]);
  return useMemo(() => {
    const nearest = Math.floor(moveCount / CHECKPOINT_GAP);
    for (let next = checkpoints.length; next <= nearest; next++) {
      checkpoints.push(onFrom(next - 1, next * CHECKPOINT_GAP));
    }
    return onFrom(nearest, moveCount);
  }, [checkpoints, moveCount]);
}
