import type { JSX } from 'preact';
import { classes } from '../../../../ui/classes';
import type { Picture } from '../../../coach/picture';
import { middleOfCell, type Geometry } from '../geometry';
import styles from './Picture.module.css';

type HandProps = NonNullable<Picture['gesture']> & { readonly geometry: Geometry };

const FINGER =
  'M8 2a2 2 0 0 1 4 0v7l6 1.2c1.5.4 2.2 1.4 2 3L19 21H9l-5.5-7c-1.2-2 1-3.5 2.5-2l2 2z';

/** It points from below and to the right, unless the board ends there. */
export function Hand({ geometry, cell, kind }: HandProps): JSX.Element {
  const { x, y } = middleOfCell(geometry, cell);
  const [across, down] = [geometry.width - x, geometry.height - y].map((room) =>
    room < 1 ? -1 : 1,
  );
  return (
    <g
      class={classes(styles.gesture, styles[kind])}
      transform={`translate(${x} ${y}) scale(${across} ${down})`}
    >
      <circle r="0.55" />
      <path transform="scale(0.045) translate(-7 3)" d={FINGER} />
    </g>
  );
}
