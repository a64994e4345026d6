import type { JSX } from 'preact';
import { preciseTime } from '../../../lib/format';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import type { Result } from '../../modes/records';
import styles from './Stats.module.css';

const WINS_SHOWN = 30;

/** A bar for each of the latest wins, with a star on the fastest of them. */
export function TimesChart({ wins }: { readonly wins: readonly Result[] }): JSX.Element {
  if (wins.length === 0) return <small>A chart of your times will appear after a win.</small>;
  const times = wins.slice(-WINS_SHOWN).map(({ time }) => time);
  const fastest = Math.min(...times);
  const slowest = Math.max(...times);
  const subject = times.length > 1 ? `last ${times.length} wins, oldest first` : 'one win';
  return (
    <figure>
      <div
        class={styles.chart}
        role="img"
        aria-label={`Chart of times: ${times.map(preciseTime).join(', ')}`}
      >
        <small>{preciseTime(slowest)}</small>
        {times.map((time, index) => (
          <div key={index} title={preciseTime(time)} style={{ '--share': time / (slowest || 1) }}>
            {index === times.indexOf(fastest) && <Icon path={icons.star} />}
          </div>
        ))}
      </div>
      <figcaption>
        <small>
          Your {subject}. The star marks the fastest, {preciseTime(fastest)}.
        </small>
      </figcaption>
    </figure>
  );
}
