import type { JSX } from 'preact';
import { goInstead } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { exerciseOf, hasDrills } from '../../coach/lessons';
import { LESSONS, type Lesson } from '../../coach/lessonTable';
import { drillIcon } from './drillIcon';
import { ExerciseView } from './ExerciseView';
import { isLearnt } from './progress';

export function LessonScreen({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const index = LESSONS.indexOf(lesson);
  const next = LESSONS.at(index + 1);
  return (
    <ExerciseView
      title={lesson.title}
      caption={`Lesson ${index + 1} of ${LESSONS.length}`}
      terrain={index >> 2}
      start={exerciseOf(lesson)}
      moral={lesson.moral}
      onDone={() => (isLearnt[lesson.id].value = true)}
    >
      {hasDrills(lesson) && (
        <Button
          label="Drill it"
          icon={drillIcon}
          onClick={() => goInstead(`/mines/learn/${lesson.id}/drill`)}
        />
      )}
      <Button
        label={next ? 'Next lesson' : 'All lessons'}
        icon={icons.next}
        look="primary"
        onClick={() => goInstead(`/mines/learn/${next?.id ?? ''}`)}
      />
    </ExerciseView>
  );
}
