import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { range } from '../../../lib/numbers';
import { classes } from '../../../ui/classes';
import styles from './Seal.module.css';

const LOBES = 12;

/** A scalloped rim on the icons' 24 by 24 grid. */
export const SEAL_RIM = `M${range(LOBES + 1)
  .map((lobe) => (lobe * 2 * Math.PI) / LOBES)
  .map((angle) => [Math.sin(angle), -Math.cos(angle)].map((reach) => (12 + 9.8 * reach).toFixed(2)))
  .join('A3 3 0 0 1 ')}z`;

export const SEAL_SIGN = 'm12 5.6 1.9 4 4.3.6-3.1 3 .7 4.3-3.8-2-3.8 2 .7-4.3-3.1-3 4.3-.6z';

/** The seal without its word, at the size of the text around it. */
export function SealMark(props: { readonly class?: string }): JSX.Element {
  return (
    <svg class={classes(styles.mark, props.class)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SEAL_RIM} />
      <path d={SEAL_SIGN} />
    </svg>
  );
}

/** What a win of proven digs alone is stamped with. */
export function Seal({ isSmall }: { readonly isSmall?: boolean }): JSX.Element {
  return (
    <span class={classes(styles.seal, isSmall ? styles.small : styles.stamped)}>
      <SealMark />
      {t`Proven`}
    </span>
  );
}
