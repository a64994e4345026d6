import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { storageTrouble } from '../../../storage/trouble';
import { Actions, Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import { LESSONS } from '../../coach/lessonTable';
import type { Skills } from '../../coach/skills';
import { GRADES, type Grade } from '../../rules/grade';
import { askWorker } from '../askWorker';
import { minesStore } from '../store';
import { drillIcon } from './drillIcon';
import styles from './Learn.module.css';
import { recentGames } from './recentGames';

/** Older games say less about how the player plays now. */
const GAMES_GRADED = 20;

const STEP_NAMES: Record<Grade, string> = {
  single: 'One number',
  subset: 'One inside another',
  overlap: 'Any two numbers',
  chain: 'Chains',
  count: 'Counting mines',
};

/** Which grades of step the player finds and misses, and the lesson that would help most. */
export function SkillStats(): JSX.Element {
  const [skills, setSkills] = useState<Skills | 'failed'>();
  useEffect(() => {
    const work = new AbortController();
    const { signal } = work;
    if (skills === 'failed') setSkills(undefined);
    recentGames(GAMES_GRADED)
      .then((records) => askWorker('skills', records, { signal, onProgress: setSkills }))
      .catch(() => signal.aborted || setSkills('failed'));
    return () => work.abort();
  }, [minesStore.revision.value, storageTrouble.value]);

  return (
    <Section title="Your reasoning">
      {typeof skills === 'object' ? (
        <SkillTable {...skills} />
      ) : (
        <small>
          {skills
            ? 'Your games could not be graded just now.'
            : 'The kinds of step that you find and miss will appear here, with the lesson that would help most.'}
        </small>
      )}
    </Section>
  );
}

function SkillTable({ found, missed, lesson: id }: Skills): JSX.Element {
  const lesson = LESSONS.find((each) => each.id === id);
  return (
    <>
      <table class={styles.skills}>
        <thead>
          <tr>
            <th scope="col">Kind of step</th>
            <th scope="col">Found</th>
            <th scope="col">Missed</th>
          </tr>
        </thead>
        <tbody>
          {GRADES.map((grade) => (
            <tr key={grade}>
              <th scope="row">
                {STEP_NAMES[grade]}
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
        From your latest games, up to {GAMES_GRADED}. A step is missed if you took a hint, a
        needless risk or a provable mine instead.
      </small>
      {lesson && (
        <Actions>
          <Button
            label={`Learn: ${lesson.title}`}
            icon={icons.learn}
            look="primary"
            href={`#/mines/learn/${id}`}
          />
          <Button label="Your mistakes" icon={drillIcon} href="#/mines/learn/mistakes" />
        </Actions>
      )}
    </>
  );
}
