import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Message } from '../../../ui/Message';
import { hasDrills } from '../../coach/lessons';
import { LESSONS } from '../../coach/lessonTable';
import { MINES_ROUTES } from '../../routes';
import { DrillScreen } from './DrillScreens';
import { LessonScreen } from './LessonScreen';

interface LessonAtProps {
  /** From an address, so it may be no lesson's. */
  readonly id?: string;
  readonly drill?: boolean;
}

export function LessonAt({ id, drill }: LessonAtProps): JSX.Element {
  const lesson = LESSONS.find((each) => each.id === id);
  if (lesson && !drill) return <LessonScreen lesson={lesson} />;
  if (lesson && hasDrills(lesson)) return <DrillScreen lesson={lesson} />;
  return (
    <Message title={t`No such lesson`} text={t`There is no lesson or drill at this address.`}>
      <Button label={t`All lessons`} href={MINES_ROUTES.learn.href()} />
    </Message>
  );
}
