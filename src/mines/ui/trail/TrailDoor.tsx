import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { CardLink } from '../../../ui/Button';
import { TRAIL_LENGTH } from '../../puzzles/regions';
import { MINES_ROUTES } from '../../routes';
import { minesStore } from '../store';
import styles from './TrailDoor.module.css';

const HILL = 'M-30 2C-32-14-12-22 4-19S34-14 32 0 16 13 2 17-28 16-30 2z';

/** Home's way to the map, with a corner of it. */
export function TrailDoor(): JSX.Element {
  const done = Object.keys(minesStore.summary.value.trail).length;
  const count = TRAIL_LENGTH;
  return (
    <CardLink class={styles.door} href={MINES_ROUTES.trail.href()}>
      <svg viewBox="0 0 160 76" aria-hidden="true">
        {[0.5, 1, 1.5, 2, 2.6, 3.2].map((scale) => (
          <path d={HILL} transform={`translate(126 34) rotate(${scale * -9}) scale(${scale})`} />
        ))}
        <path class={styles.path} d="M20 80C26 56 44 54 62 58S92 62 88 44s14-12 38-6" />
        <circle cx="44" cy="57" r="7" />
        <circle cx="88" cy="50" r="7" />
        <path class={styles.flag} d="M126 39V13l17 6.5-17 6.5" />
      </svg>
      <h2>{t`The Trail`}</h2>{' '}
      <small>
        {done > 0 ? t`${done} of ${count} done` : t`${count} puzzles, and endless more`}
      </small>
    </CardLink>
  );
}
