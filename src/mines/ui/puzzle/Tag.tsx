import type { JSX } from 'preact';
import { classes } from '../../../ui/classes';
import { middleOfCell, type Geometry } from '../board/geometry';
import { PLOT_PATTERNS } from '../board/paint/plotPattern';
import { placeOf } from '../board/picture/outline';
import styles from './Clues.module.css';
import { SWATCH_SHIFT } from './tags';
import type { Total } from './totals';

interface TagProps {
  readonly geometry: Geometry;
  readonly total: Total;
  /** What it still needs, where that is shown in its place. */
  readonly needs?: number;
  readonly isFinished: boolean;
  readonly isLit: boolean;
  /** A picture has its own disc where the number stands. */
  readonly isRead: boolean;
  readonly isFaded: boolean;
}

/** It points to the right, along a row. */
const SIGNPOST = 'M-.28-.36H.24L.5 0 .24.36H-.28q-.1 0-.1-.1v-.52q0-.1.1-.1z';

/** A total: a signpost at the head of its line, or a piece of its plot's turf. */
export function Tag({ geometry, total, needs, isRead, ...state }: TagProps): JSX.Element {
  const { id, shape, plot, mines } = total;
  return (
    <g
      class={classes(
        styles.tag,
        state.isFinished && styles.finished,
        state.isLit && styles.lit,
        state.isFaded && styles.faded,
        needs !== undefined && needs < 0 && styles.over,
      )}
      transform={placeOf(geometry, id)}
    >
      {plot !== undefined && <Swatch plot={plot} />}
      {plot === undefined && !isRead && (
        <path
          class={styles.sign}
          d={SIGNPOST}
          transform={shape.kind === 'row' ? '' : 'rotate(90)'}
        />
      )}
      {!isRead && (
        <text
          transform={needs === undefined ? 'scale(0.0054)' : 'translate(.07 .05) scale(0.0047)'}
        >
          {String(needs ?? mines).replace('-', '−')}
        </text>
      )}
      {!isRead && needs !== undefined && (
        <text class={styles.former} transform="translate(-0.21 -0.18) scale(0.0024)">
          {mines}
        </text>
      )}
    </g>
  );
}

function Swatch({ plot }: { readonly plot: number }): JSX.Element {
  return (
    <g transform={`translate(${-SWATCH_SHIFT} 0)`}>
      <rect class={styles.sign} x="-0.8" y="-0.42" width="1.6" height="0.84" rx="0.18" />
      <g class={styles.swatch} transform="translate(-0.74 -0.36) scale(0.06)">
        <rect
          width="12"
          height="12"
          rx="2"
          style={{ fill: `var(--plain-turf, var(--plot-${plot}))` }}
        />
        <path d={PLOT_PATTERNS[plot]} />
      </g>
    </g>
  );
}

/** Dots that carry a line's tag over the holes, as far as its last cell. */
export function Leader({ geometry, total }: Pick<TagProps, 'geometry' | 'total'>): JSX.Element {
  const stops = [total.id, ...total.cells].map((place) => middleOfCell(geometry, place));
  const [across, down] = total.shape.kind === 'row' ? [0.7, 0] : [0, 0.7];
  const gaps = stops.slice(1).flatMap((to, index) => {
    const from = stops[index];
    if (Math.abs(across ? to.x - from.x : to.y - from.y) < 1.5) return [];
    return `M${from.x + across} ${from.y + down}L${to.x - across} ${to.y - down}`;
  });
  return <path class={styles.leader} d={gaps.join('')} />;
}
