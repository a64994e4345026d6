import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { spaceAfter } from '../../../i18n/intl';
import { Aside } from '../../../ui/Aside';
import { Button, CardLink } from '../../../ui/Button';
import buttons from '../../../ui/Button.module.css';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { Page } from '../../../ui/Page';
import { useLoaded } from '../../../ui/useLoaded';
import { hasDrills } from '../../coach/lessons';
import { LESSONS, type Lesson } from '../../coach/lessonTable';
import { MINES_ROUTES } from '../../routes';
import { LESSON_TITLES } from '../../wording/lessonText';
import { MasterySection } from '../rush/MasterySection';
import { RushDoor } from '../rush/RushDoor';
import { rushStore } from '../rush/store';
import styles from './Learn.module.css';
import { lessonTerrain } from './lessonTerrain';
import { isLearnt } from './progress';

export function LessonPath(): JSX.Element {
  const toDo = LESSONS.filter(({ id }) => !isLearnt[id].value);
  const [done, lessonCount] = [LESSONS.length - toDo.length, LESSONS.length];
  // Mastery would otherwise arrive late, and move the lessons.
  const isRead = useLoaded(() => rushStore().ready.then(() => true), []);
  if (!isRead) return <Page title={t`Learn`}>{null}</Page>;
  const about = t`Each lesson takes a minute, on a board of its own.`;
  return (
    <Page title={t`Learn`}>
      <p>
        {about + spaceAfter(about)}
        <b>{t`${done} of ${lessonCount} done.`}</b>
      </p>
      <RushDoor />
      <Button label={t`Your mistakes`} icon={icons.drill} href={MINES_ROUTES.mistakes.href()} />
      <MasterySection />
      <ol class={styles.path} aria-label={t`Lessons`}>
        {LESSONS.map((lesson) => (
          <LessonItem key={lesson.id} lesson={lesson} isNext={lesson === toDo[0]} />
        ))}
      </ol>
      <Aside
        note={t`Stuck in a game somewhere else?`}
        label={t`Analyse a position`}
        href={MINES_ROUTES.analyse.href()}
      />
    </Page>
  );
}

interface LessonItemProps {
  readonly lesson: Lesson;
  readonly isNext: boolean;
}

function LessonItem({ lesson, isNext }: LessonItemProps): JSX.Element {
  const number = LESSONS.indexOf(lesson) + 1;
  const title = LESSON_TITLES[lesson.id]();
  const isDone = isLearnt[lesson.id].value;
  const toDoCaption = isNext ? t`Lesson ${number}, up next` : t`Lesson ${number}`;
  return (
    <li data-terrain={lessonTerrain(lesson)}>
      <CardLink
        class={styles.lesson}
        href={MINES_ROUTES.lesson.href({ lesson: lesson.id })}
        aria-current={isNext ? 'step' : undefined}
      >
        <Thumbnail {...lesson} />
        <span>
          <b>{title}</b>
          <small>
            {isDone ? t`Lesson ${number}, done` : toDoCaption}
            {isDone && <Icon path={icons.check} />}
          </small>
        </span>
      </CardLink>
      {hasDrills(lesson) && (
        <a
          class={classes(buttons.button, buttons.stack)}
          href={MINES_ROUTES.drill.href({ lesson: lesson.id })}
          aria-label={t`Drill ${title}`}
        >
          <Icon path={icons.drill} />
          {t({ message: 'Drill', comment: 'A verb: practise a lesson on endless positions' })}
        </a>
      )}
    </li>
  );
}

/** A lesson's board in miniature. Its digits are drawn by CSS, as part of the picture. */
function Thumbnail({ picture }: Lesson): JSX.Element {
  const rows = picture.replaceAll('*', '.').split(' ');
  return (
    <span class={styles.thumbnail} style={{ '--columns': rows[0].length }} aria-hidden="true">
      {Array.from(rows.join(''), (symbol) => (
        <i data-symbol={symbol} />
      ))}
    </span>
  );
}
