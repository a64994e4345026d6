import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { addressOf } from '../../modes/mode';
import type { Stamp } from '../../modes/trail';
import type { Point } from './course';
import styles from './Stop.module.css';

interface StopProps {
  readonly number: number;
  readonly point: Point;
  readonly stamp?: Stamp;
  readonly isUnderWay: boolean;
  readonly isNext: boolean;
}

/** One puzzle on the map. What is done is stamped, each a little askew. */
export function Stop(props: StopProps): JSX.Element {
  const { number, point, stamp, isUnderWay, isNext } = props;
  const sign = stamp && { perfect: icons.star, done: icons.check }[stamp];
  return (
    <li class={styles.stop} style={{ left: `${point[0]}px`, top: `${point[1]}px` }}>
      <a
        class={classes(stamp && styles[stamp], isNext && styles.next)}
        style={{ '--askew': `${((number * 7) % 23) - 11}deg` }}
        href={`#${addressOf({ type: 'trail', number })}`}
        aria-label={labelOf(props)}
        aria-current={isNext ? 'step' : undefined}
      >
        <span class={styles.face}>
          {number}
          {sign && <Icon path={sign} />}
        </span>
        {isNext && (
          <span class={styles.flag}>
            <Icon path={icons.flag} />
          </span>
        )}
        {isUnderWay && (
          <span class={styles.underWay}>
            <Icon path={icons.pencil} />
          </span>
        )}
      </a>
    </li>
  );
}

function labelOf({ number, stamp, isUnderWay, isNext }: StopProps): string {
  if (stamp === 'perfect') {
    return isUnderWay
      ? t`Puzzle ${number}, perfect, under way again`
      : t`Puzzle ${number}, perfect`;
  }
  if (stamp === 'done') {
    return isUnderWay ? t`Puzzle ${number}, done, under way again` : t`Puzzle ${number}, done`;
  }
  if (isUnderWay) return t`Puzzle ${number}, under way`;
  return isNext ? t`Puzzle ${number}, next` : t`Puzzle ${number}`;
}
