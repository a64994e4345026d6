import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Message } from '../../../ui/Message';
import { hasDrills } from '../../coach/lessons';
import { LESSONS } from '../../coach/lessonTable';
import { DrillScreen, MistakesScreen } from './DrillScreens';
import { LessonPath } from './LessonPath';
import { LessonScreen } from './LessonScreen';

/** `path` is nothing, `LESSON`, `LESSON/drill`, `mistakes` or `mistakes/GAME`. */
export function LearnScreen({ path }: { readonly path?: string }): JSX.Element {
  if (!path) return <LessonPath />;
  const [, id, detail] = /^([^/]*)\/?(.*)$/.exec(path)!;
  if (id === 'mistakes') return <MistakesScreen key={path} gameId={detail} />;
  const lesson = LESSONS.find((each) => each.id === id);
  if (lesson && !detail) return <LessonScreen key={id} lesson={lesson} />;
  if (lesson && detail === 'drill' && hasDrills(lesson))
    return <DrillScreen key={id} lesson={lesson} />;
  return (
    <Message title={t`No such lesson`} text={t`There is no lesson or drill at this address.`}>
      <Button label={t`All lessons`} href="#/mines/learn" />
    </Message>
  );
}
