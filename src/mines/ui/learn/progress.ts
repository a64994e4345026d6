import * as v from 'valibot';
import { preference } from '../../../storage/preference';
import { LESSONS } from '../../coach/lessonTable';

/** Whether each lesson is finished. They are kept apart so that a backup can only ever add to them. */
export const isLearnt = Object.fromEntries(
  LESSONS.map(({ id }) => [id, preference(`mines.lesson.${id}`, v.boolean(), false)]),
);
