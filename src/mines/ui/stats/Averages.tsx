import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Result } from '../../modes/records';
import { averageOf } from '../../modes/statistics';
import { timeText } from '../expert';
import styles from './Stats.module.css';

const LENGTHS = [5, 12];

export function Averages({ wins }: { readonly wins: readonly Result[] }): JSX.Element {
  const averages = useMemo(
    () => LENGTHS.map((length) => [length, averageOf(wins, length)] as const),
    [wins],
  );
  return (
    <>
      <h3>{t`Averages`}</h3>
      <table class={styles.table} aria-label={t`Averages`}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t({ message: 'Latest', context: 'average time' })}</th>
            <th scope="col">{t({ message: 'Best', context: 'average time' })}</th>
          </tr>
        </thead>
        <tbody>
          {averages.map(([length, average]) => (
            <tr key={length}>
              <th scope="row">{t`Average of ${length}`}</th>
              <td>{average ? timeText(average.latest) : '–'}</td>
              <td>{average ? timeText(average.best) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t`Of your last 5 and 12 clears that could be records, leaving out the fastest and the slowest.`}</small>
    </>
  );
}
