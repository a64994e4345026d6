import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { numberText } from '../../../i18n/intl';
import type { Mastery } from '../../rush/mastery';
import { LESSON_TITLES } from '../../wording/lessonText';
import styles from './Rush.module.css';

type Row = Omit<Mastery, 'credit'>;

/** How often and how fast each pattern is found, over a bar that is filled to its `level`. */
export function PatternTable({ rows }: { readonly rows: readonly Row[] }): JSX.Element {
  return (
    <table class={styles.patterns}>
      <thead>
        <tr>
          <th scope="col">{t`Pattern`}</th>
          <th scope="col">{t({ message: 'Found', context: 'steps of reasoning' })}</th>
          <th scope="col">{t`Time`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ pattern, met, found, time, level }) => {
          const seconds = found > 0 && numberText(time / found / 1000, 1);
          return (
            <tr key={pattern}>
              <th scope="row" style={{ '--level': level }}>
                {LESSON_TITLES[pattern]()}
              </th>
              <td>{t`${found} of ${met}`}</td>
              <td>{seconds ? t`${seconds} s` : '–'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
