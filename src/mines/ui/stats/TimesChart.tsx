import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { listText, sentencesText } from '../../../i18n/intl';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import type { Statistics } from '../../modes/statistics';
import { timeText } from '../expert';
import styles from './Stats.module.css';

const WINS_SHOWN = 30;

/** A bar for each of the latest wins, with a star on the one that stands highest in the best times. */
export function TimesChart({
  wins,
  bestTimes,
}: Pick<Statistics, 'wins' | 'bestTimes'>): JSX.Element {
  if (wins.length === 0) return <small>{t`A chart of your times will appear after a win.`}</small>;
  const shown = wins.slice(-WINS_SHOWN);
  const count = shown.length;
  const slowest = Math.max(...shown.map(({ time }) => time));
  const starred = bestTimes.find((best) => shown.includes(best));
  const times = listText(
    shown.map(({ time }) => timeText(time)),
    'commas',
  );
  const fastest = timeText(starred?.time ?? 0);
  return (
    <figure>
      <div class={styles.chart} dir="ltr" role="img" aria-label={t`Chart of times: ${times}`}>
        <small>{timeText(slowest)}</small>
        {shown.map((win) => (
          <div
            key={win.id}
            title={timeText(win.time)}
            style={{ '--share': win.time / (slowest || 1) }}
          >
            {win === starred && <Icon path={icons.star} />}
          </div>
        ))}
      </div>
      <figcaption>
        <small>
          {sentencesText([
            plural(count, { 1: 'Your one win.', other: 'Your last # wins, oldest first.' }),
            starred && t`The star marks the fastest that counts, ${fastest}.`,
          ])}
        </small>
      </figcaption>
    </figure>
  );
}
