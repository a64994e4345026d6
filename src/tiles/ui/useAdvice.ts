import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { restOf, type Plan } from '../rules/plan';
import type { TilesSession } from '../session';
import { askSolver } from './askSolver';

type Question = 'hint' | 'solve';

export interface Advice {
  /** What the player is waiting for or looking at. */
  readonly question: Question | null;
  /** The best way on from the position as it now is. */
  readonly plan: Plan | null;
  /** While the solver works, the share of its tables that is built. */
  readonly progress: number | null;
  readonly failed: boolean;
  readonly ask: (question: Question) => void;
  /** Ends the search. What it has found is kept. */
  readonly stop: () => void;
  readonly dismiss: () => void;
}

/** Hint and Solve, which share one search and one plan. */
export function useAdvice(session: TilesSession): Advice {
  const { position } = session.state.value;
  const [question, setQuestion] = useState<Question | null>(null);
  const [known, setKnown] = useState<Plan | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [failed, setFailed] = useState(false);
  const search = useRef<AbortController>(undefined);
  const plan = known && restOf(known, position);

  function stop(): void {
    search.current?.abort();
    setProgress(null);
  }

  function dismiss(): void {
    stop();
    setQuestion(null);
    setFailed(false);
  }

  function takePlan(found: Plan): void {
    session.markAssisted();
    setKnown(plan && plan.route.length < found.route.length ? plan : found);
  }

  function onProgress(report: number | Plan): void {
    if (typeof report === 'number') setProgress(report);
    else takePlan(report);
  }

  function ask(asked: Question): void {
    setQuestion(asked);
    setFailed(false);
    if (plan) session.markAssisted();
    if (progress !== null || (plan && (plan.shortest || asked === 'hint'))) return;
    const { signal } = (search.current = new AbortController());
    setProgress(1);
    askSolver(position, { signal, onProgress }).then(
      (found) => {
        takePlan(found);
        setProgress(null);
      },
      () => {
        if (signal.aborted) return;
        setFailed(true);
        setProgress(null);
      },
    );
  }

  // A move ends the search and spends the hint. A solution stays up for as long as it is followed.
  useLayoutEffect(() => {
    if (question !== 'solve' || !plan) dismiss();
    return stop;
  }, [position.join()]);

  return { question, plan, progress, failed, ask, stop, dismiss };
}
