import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { GameLayout } from '../../../ui/GameLayout';
import { useLoaded } from '../../../ui/useLoaded';
import { useRemembered } from '../../../ui/useRemembered';
import type { Lesson } from '../../coach/lessonTable';
import { LESSON_TITLES } from '../../wording/lessonText';
import { askWorker } from '../askWorker';
import { ExerciseView } from './ExerciseView';
import { lessonTerrain } from './lessonTerrain';

function drillNumber(number: number): { number: number; seed: number } {
  return { number, seed: Math.floor(Math.random() * 2 ** 32) };
}

/** Endless positions that turn on one lesson's idea. */
export function DrillScreen({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const turn = useRemembered(
    'drill',
    v.object({ number: v.number(), seed: v.number() }),
    drillNumber(1),
  );
  const { number, seed } = turn.value;
  const drill = useLoaded(() => askWorker('drill', { lesson: lesson.id, seed }), [seed]);
  const heading = { title: LESSON_TITLES[lesson.id](), terrain: lessonTerrain(lesson) };
  if (!drill) return <GameLayout {...heading}>{t`Finding a position…`}</GameLayout>;
  return (
    <ExerciseView {...heading} key={number} caption={t`Drill ${number}`} start={drill}>
      <Button
        label={t`Next drill`}
        icon={icons.next}
        look="primary"
        onClick={() => (turn.value = drillNumber(number + 1))}
      />
    </ExerciseView>
  );
}
