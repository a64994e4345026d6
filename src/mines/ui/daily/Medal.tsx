import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Award, Medal } from '../../modes/medals';
import { SEAL_RIM, SEAL_SIGN } from '../seal/Seal';
import styles from './Calendar.module.css';

const DISC = 'M12 2a10 10 0 1 0 .01 0z';
const SIGNS = { cleared: 'm7.5 12.5 3.2 3.2 5.8-6.7', firstTry: 'm9.5 9.3 3-2.3v10' };

type Won = Pick<Award, 'medal' | 'isSealed'>;

/** Bronze, silver or gold, each with a sign of its own. One with the seal has the seal's shape. */
export function MedalMark({ medal, isSealed }: Won): JSX.Element {
  const sign = medal === 'proven' || (isSealed && medal === 'cleared') ? undefined : SIGNS[medal];
  return (
    <svg class={styles.medal} data-medal={medal} viewBox="0 0 24 24" aria-hidden="true">
      <path d={isSealed ? SEAL_RIM : DISC} />
      {sign ? (
        <path d={sign} fill="none" stroke-width={2.4} />
      ) : (
        <path d={SEAL_SIGN} stroke-width={0} />
      )}
    </svg>
  );
}

export function medalName(medal: Medal): string {
  return {
    cleared: t`Cleared`,
    firstTry: t`First try`,
    proven: t`Proven at first try`,
  }[medal];
}

export function awardName({ medal, isSealed }: Won): string {
  if (!isSealed || medal === 'proven') return medalName(medal);
  return medal === 'firstTry' ? t`First try, and Proven on a later one` : t`Cleared, and Proven`;
}
