import type { JSX } from 'preact';
import type { Point } from '../../../../platform/gestures/contact';
import { classes } from '../../../../ui/classes';
import type { Reading } from '../../../coach/picture';
import type { Cell } from '../../../rules/field';
import { middleOfCell, type Geometry } from '../geometry';
import { placeOf } from './outline';
import styles from './Picture.module.css';

interface ClueProps {
  readonly geometry: Geometry;
  readonly reading: Reading;
}

/** A line stops this far from the middle of the cell that it leads to, and leaves its mark clear. */
const CLEARANCE = 0.3;

function wayTo({ geometry, reading }: ClueProps, cell: Cell): Point {
  const [from, to] = [reading.id, cell].map((each) => middleOfCell(geometry, each));
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Lines from a number to the cells that it has left, and to the mines that have come off it. */
export function Spokes(props: ClueProps): JSX.Element {
  const { id, ink, cells, off, isBroken } = props.reading;
  const lines = (targets: readonly Cell[]): string =>
    targets
      .map((cell) => {
        const { x, y } = wayTo(props, cell);
        const share = 1 - CLEARANCE / Math.hypot(x, y);
        return `M0 0L${x * share} ${y * share}`;
      })
      .join('');
  return (
    <g
      class={classes(styles.spokes, styles.arrives, isBroken && styles.broken)}
      data-ink={ink}
      transform={placeOf(props.geometry, id)}
    >
      <path class={styles.halo} d={lines(cells)} />
      <path d={lines(cells)} />
      <path class={styles.off} d={lines(off)} />
    </g>
  );
}

/** A number or a total, as the mines that it still needs. What it was stays in its corner, struck out. */
export function Disc(props: ClueProps): JSX.Element {
  const { id, ink, needs, off, isBroken } = props.reading;
  const isReduced = off.length > 0;
  return (
    <g
      class={classes(styles.disc, isBroken && styles.broken)}
      data-ink={ink}
      transform={placeOf(props.geometry, id)}
    >
      {off.map((cell) => {
        const { x, y } = wayTo(props, cell);
        return <circle key={cell} class={styles.pip} style={{ '--x': x, '--y': y }} r="0.15" />;
      })}
      {isBroken ? <path class={styles.face} d={BURST} /> : <circle class={styles.face} r="0.39" />}
      <g key={needs} class={classes(isReduced && styles.counted)}>
        <text transform={`scale(${needs < 0 ? 0.0042 : 0.0056})`}>
          {String(needs).replace('-', '−')}
        </text>
      </g>
      {isReduced && (
        <g class={styles.was}>
          <circle r="0.39" />
          <text transform="scale(0.0068)">{needs + off.length}</text>
          <path d="M-.3.3.3-.3" />
        </g>
      )}
    </g>
  );
}

/** A broken number has a shape of its own, as well as a colour. */
const BURST = `M${Array.from({ length: 20 }, (_, point) => {
  const [angle, radius] = [(point * Math.PI) / 10, point % 2 ? 0.42 : 0.58];
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(radius * Math.cos(angle)).toFixed(2)}`;
}).join('L')}z`;
