import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { goInstead } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { exerciseOf, hasDrills } from '../../coach/lessons';
import { LESSONS, type Lesson } from '../../coach/lessonTable';
import { MINES_ROUTES } from '../../routes';
import { LESSON_MORALS, LESSON_TITLES } from '../../wording/lessonText';
import { ExerciseView } from './ExerciseView';
import { isLearnt } from './progress';

export function LessonScreen({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const index = LESSONS.indexOf(lesson);
  const next = LESSONS.at(index + 1);
  const [number, lessonCount] = [index + 1, LESSONS.length];
  const onward = next ? MINES_ROUTES.lesson.path({ lesson: next.id }) : MINES_ROUTES.learn.path();
  return (
    <ExerciseView
      title={LESSON_TITLES[lesson.id]()}
      caption={t`Lesson ${number} of ${lessonCount}`}
      terrain={index >> 2}
      start={exerciseOf(lesson)}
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
