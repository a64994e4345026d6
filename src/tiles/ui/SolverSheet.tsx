import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../lib/format';
import { announce } from '../../ui/announce';
import { Actions, Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { Sheet } from '../../ui/Sheet';
import { afterPush, isSame, type Cell, type Position } from '../rules/position';
import { largeProgress } from './askSolver';
import type { Advice } from './useAdvice';

const PLAY_OUT_MS = 240;

const percent = (share: number): string => `${Math.floor(share * 100)}%`;

/** What the solver is doing, in a few words. */
export function activityOf(progress: number): string {
  return progress < 1 ? `Building tables: ${percent(progress)}` : 'Searching…';
}

function noteOn({ plan, progress, failed }: Advice): string {
  if (failed) return 'The solver stopped. Your game is safe.';
  if (!plan) return activityOf(progress ?? 1);
  if (plan.shortest) return 'No solution is shorter.';
  return progress === null ? 'A shorter one may exist.' : 'Looking for a shorter one…';
}

interface SolverSheetProps {
  readonly advice: Advice;
  readonly onPush: (cell: Cell) => void;
}

export function SolverSheet({ advice, onPush }: SolverSheetProps): JSX.Element {
  const { question, plan, progress, failed } = advice;
  /** The position that playing out expects. Any other, as after Undo, is the player's doing. */
  const [expected, setExpected] = useState<Position>();
  const playing = plan !== null && expected !== undefined && isSame(plan.start, expected);
  const left = plan?.route.length;
  const answer = left && `${plan.shortest ? 'Shortest' : 'Found'}: ${counted(left, 'move')}`;

  useLayoutEffect(() => {
    if (!playing) return setExpected(undefined);
    const timer = setTimeout(() => {
      setExpected(afterPush(plan.start, plan.route[0]));
      onPush(plan.route[0]);
    }, PLAY_OUT_MS);
    return () => clearTimeout(timer);
  }, [playing, left]);

  // A screen reader would not notice the heading change. While tiles move, it has other news.
  useEffect(() => {
    if (plan) announce(`${counted(plan.route.length, 'move')}. ${noteOn(advice)}`);
  }, [progress, plan === null]);

  function togglePlaying(): void {
    advice.stop();
    setExpected(playing ? undefined : plan?.start);
  }

  return (
    <Sheet title={answer || 'Solver'} takesFocus onClose={advice.dismiss}>
      <p role={failed ? 'alert' : undefined}>{noteOn(advice)}</p>
      {largeProgress.value !== null && (
        <small>Building faster tables for next time: {percent(largeProgress.value)}</small>
      )}
      <Actions>
        {failed && <Button label="Retry" onClick={() => advice.ask(question ?? 'solve')} />}
        {progress !== null && (
          <Button label="Cancel" onClick={plan ? advice.stop : advice.dismiss} />
        )}
        {plan && (
          <Button
            label={playing ? 'Pause' : 'Play it out'}
            icon={playing ? icons.pause : icons.play}
            look="primary"
            toggle
            onClick={togglePlaying}
          />
        )}
      </Actions>
    </Sheet>
  );
}
