import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { goInstead } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { useLoaded } from '../../../ui/useLoaded';
import { demonstrationOf, demonstrationRequest } from '../../coach/demonstration';
import { exerciseOf, hasDrills } from '../../coach/lessons';
import { LESSONS, type Lesson } from '../../coach/lessonTable';
import { MINES_ROUTES } from '../../routes';
import { LESSON_MORALS, LESSON_TITLES } from '../../wording/lessonText';
import { askWorker } from '../askWorker';
import { ExerciseView } from './ExerciseView';
import { lessonTerrain } from './lessonTerrain';
import { isLearnt } from './progress';

export function LessonScreen({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const index = LESSONS.indexOf(lesson);
  const next = LESSONS.at(index + 1);
  const [number, lessonCount] = [index + 1, LESSONS.length];
  const onward = next ? MINES_ROUTES.lesson.path({ lesson: next.id }) : MINES_ROUTES.learn.path();
  const start = useMemo(() => exerciseOf(lesson), [lesson]);
  const demonstration = useLoaded(async () => {
    const { beats } = await askWorker('analyse', demonstrationRequest(start));
    return demonstrationOf(lesson.id, start, beats);
  }, [start]);
  const title = LESSON_TITLES[lesson.id]();
  const caption = t`Lesson ${number} of ${lessonCount}`;
  const terrain = lessonTerrain(lesson);
  if (!demonstration) {
    return (
      <GameLayout {...{ title, terrain }} caption={[caption]}>
        {null}
      </GameLayout>
    );
  }
  return (
    <ExerciseView
      {...{ title, caption, terrain, start, demonstration }}
      moral={LESSON_MORALS[lesson.id]()}
      onDone={() => (isLearnt[lesson.id].value = true)}
    >
      {hasDrills(lesson) && (
        <Button
          label={t`Drill it`}
          icon={icons.drill}
          onClick={() => goInstead(MINES_ROUTES.drill.path({ lesson: lesson.id }))}
        />
      )}
      <Button
        label={next ? t`Next lesson` : t`All lessons`}
        icon={icons.next}
        look="primary"
        onClick={() => goInstead(onward)}
      />
    </ExerciseView>
  );
}
