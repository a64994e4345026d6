import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import type { Terrain } from '../../../lib/terrain';
import { classes } from '../../../ui/classes';
import { placeName } from '../../modes/places';
import styles from './PlaceStamp.module.css';
import { SYMBOLS } from './symbols';

/** The inked stamp of a finished place. Its class gives it its size. */
export function PlaceStamp(props: { place: Terrain; class?: string }): JSX.Element {
  const id = useId();
  const around = (arc: string, text: string): JSX.Element => (
    <text>
      <textPath href={`#${id}-${arc}`} startOffset="50%">
        {text}
      </textPath>
    </text>
  );
  return (
    <svg class={classes(styles.stamp, props.class)} viewBox="-50 -50 100 100" aria-hidden="true">
      <defs>
        <path id={`${id}-over`} d="M-30 0a30 30 0 0 1 60 0" />
        <path id={`${id}-under`} d="M-38 0a38 38 0 0 0 76 0" />
      </defs>
      <circle class={styles.rim} r="47" />
      <circle r="43" />
      <circle r="25" />
      {around('over', phraseText(placeName(props.place)))}
      {around('under', t({ message: 'Finished', context: 'stamp' }))}
      <path class={styles.dots} d="M-34.5 2h0m69 0h0" />
      <path
        class={styles.sign}
        d={SYMBOLS[props.place]}
        transform="scale(1.4) translate(-12 -12.5)"
      />
    </svg>
  );
}
