import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { percentText, sentencesText } from '../../i18n/intl';
import { announce } from '../../ui/announce';
import { Actions, Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { Sheet } from '../../ui/Sheet';
import type { Plan } from '../rules/plan';
import { afterPush, isSame, type Cell, type Position } from '../rules/position';
import { largeProgress } from './askSolver';
import type { Advice } from './useAdvice';

const PLAY_OUT_MS = 240;

/** In whole steps, so that it does not flicker. It is 0% only at the start, and 100% only when done. */
const builtText = (share: number): string =>
  percentText(Math.max(Math.floor(share * 100), Math.sign(share)) / 100);

/** What the solver is doing, in a few words. */
export function activityOf(progress: number): string {
  const percent = builtText(progress);
  return progress < 1 ? t`Building tables: ${percent}` : t`Searching…`;
}

function answerOf({ route, shortest }: Plan): string {
  const moves = route.length;
  return shortest
    ? plural(moves, { one: 'Shortest: # move', other: 'Shortest: # moves' })
    : plural(moves, { one: 'Found: # move', other: 'Found: # moves' });
}

function noteOn({ plan, progress, failed }: Advice): string {
  if (failed) return t`The solver stopped. Your game is safe.`;
  if (!plan) return activityOf(progress ?? 1);
  if (plan.shortest) return t`No solution is shorter.`;
  return progress === null ? t`A shorter one may exist.` : t`Looking for a shorter one…`;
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
  const percent = largeProgress.value !== null && builtText(largeProgress.value);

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
    if (left)
      announce(
        sentencesText([plural(left, { one: '# move.', other: '# moves.' }), noteOn(advice)]),
      );
  }, [progress, plan === null]);

  function togglePlaying(): void {
    advice.stop();
    setExpected(playing ? undefined : plan?.start);
  }

  return (
    <Sheet title={plan ? answerOf(plan) : t`Solver`} takesFocus onClose={advice.dismiss}>
      <p role={failed ? 'alert' : undefined}>{noteOn(advice)}</p>
      {percent && <small>{t`Building faster tables for next time: ${percent}`}</small>}
      <Actions>
        {failed && <Button label={t`Retry`} onClick={() => advice.ask(question ?? 'solve')} />}
        {progress !== null && (
          <Button label={t`Cancel`} onClick={plan ? advice.stop : advice.dismiss} />
        )}
        {plan && (
          <Button
            label={playing ? t`Pause` : t`Play it out`}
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
