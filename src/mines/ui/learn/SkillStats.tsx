import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { storageTrouble } from '../../../storage/trouble';
import { Actions, Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import type { Skills } from '../../coach/skills';
import { GRADE_NAMES } from '../../modes/grades';
import { MINES_ROUTES } from '../../routes';
import { GRADES } from '../../rules/grade';
import { LESSON_TITLES } from '../../wording/lessonText';
import { askWorker } from '../askWorker';
import { minesStore } from '../store';
import styles from './Learn.module.css';
import { recentGames } from './recentGames';

/** Older games say less about how the player plays now. */
const GAMES_GRADED = 20;

/** Which grades of step the player finds and misses, and the lesson that would help most. */
export function SkillStats(): JSX.Element {
  const [skills, setSkills] = useState<Skills | 'failed'>();
  useEffect(() => {
    const grading = new AbortController();
    const { signal } = grading;
    if (skills === 'failed') setSkills(undefined);
    recentGames(GAMES_GRADED)
      .then((records) => askWorker('skills', records, { signal, onProgress: setSkills }))
      .catch(() => signal.aborted || setSkills('failed'));
    return () => grading.abort();
  }, [minesStore.revision.value, storageTrouble.value]);

  return (
    <Section title={t`Your reasoning`}>
      {typeof skills === 'object' ? (
        <SkillTable {...skills} />
      ) : (
        <small>
          {skills
            ? t`Your games could not be graded just now.`
            : t`The kinds of step that you find and miss will appear here, with the lesson that would help most.`}
        </small>
      )}
    </Section>
  );
}

function SkillTable({ found, missed, lesson }: Skills): JSX.Element {
  const title = lesson ? LESSON_TITLES[lesson]() : '';
  return (
    <>
      <table class={styles.skills}>
        <thead>
          <tr>
            <th scope="col">{t`Kind of step`}</th>
            <th scope="col">{t({ message: 'Found', context: 'steps of reasoning' })}</th>
            <th scope="col">{t({ message: 'Missed', context: 'steps of reasoning' })}</th>
          </tr>
        </thead>
        <tbody>
          {GRADES.map((grade) => (
            <tr key={grade}>
              <th scope="row">
                {phraseText(GRADE_NAMES[grade])}
                <i aria-hidden="true">
                  <i style={{ flex: String(found[grade]) }} />
                  <i style={{ flex: String(missed[grade]) }} />
                </i>
              </th>
              <td>{found[grade]}</td>
              <td>{missed[grade]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        {t`From your latest games, up to ${GAMES_GRADED}. A step is missed if you took a hint, a needless risk or a provable mine instead.`}
      </small>
      {lesson && (
        <Actions>
          <Button
            label={t`Learn: ${title}`}
            icon={icons.learn}
            look="primary"
            href={MINES_ROUTES.lesson.href({ lesson })}
          />
          <Button label={t`Your mistakes`} icon={icons.drill} href={MINES_ROUTES.mistakes.href()} />
        </Actions>
      )}
    </>
  );
}
