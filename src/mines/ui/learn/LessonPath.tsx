import type { JSX } from 'preact';
import { Actions, Button, CardLink } from '../../../ui/Button';
import buttons from '../../../ui/Button.module.css';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { Page } from '../../../ui/Page';
import { hasDrills } from '../../coach/lessons';
import { LESSONS, type Lesson } from '../../coach/lessonTable';
import { drillIcon } from './drillIcon';
import styles from './Learn.module.css';
import { isLearnt } from './progress';

export function LessonPath(): JSX.Element {
  const toDo = LESSONS.filter(({ id }) => !isLearnt[id].value);
  return (
    <Page title="Learn">
      <p>
        Each lesson takes a minute, on a board of its own.{' '}
        <b>{`${LESSONS.length - toDo.length} of ${LESSONS.length} done.`}</b>
      </p>
      <Actions>
        <Button
          label="Your mistakes"
          icon={drillIcon}
          shape="stack"
          href="#/mines/learn/mistakes"
        />
        <Button
          label="Analyse a position"
          icon={icons.review}
          shape="stack"
          href="#/mines/analyse"
        />
      </Actions>
      <ol class={styles.path} aria-label="Lessons">
        {LESSONS.map((lesson, index) => (
          <li key={lesson.id} data-terrain={index >> 2}>
            <CardLink
              class={styles.lesson}
              href={`#/mines/learn/${lesson.id}`}
              aria-current={lesson === toDo[0] ? 'step' : undefined}
            >
              <Thumbnail {...lesson} />
              <span>
                <b>{lesson.title}</b>
                <small>
                  {`Lesson ${index + 1}`}
                  {lesson === toDo[0] && ', up next'}
                  {!toDo.includes(lesson) && [', done', <Icon path={icons.check} />]}
                </small>
              </span>
            </CardLink>
            {hasDrills(lesson) && (
              <a
                class={classes(buttons.button, buttons.stack)}
                href={`#/mines/learn/${lesson.id}/drill`}
                aria-label={`Drill ${lesson.title}`}
              >
                <Icon path={drillIcon} />
                Drill
              </a>
            )}
          </li>
        ))}
      </ol>
    </Page>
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
