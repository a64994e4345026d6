import type { JSX } from 'preact';
import { classes } from '../../../ui/classes';
import { middleOfCell, type Geometry } from '../board/geometry';
import { PLOT_PATTERNS } from '../board/paint/plotPattern';
import { placeOf } from '../board/picture/outline';
import styles from './Clues.module.css';
import type { Total } from './totals';

interface TagProps {
  readonly geometry: Geometry;
  readonly total: Total;
  /** What it still needs, where that is shown in its place. */
  readonly needs?: number;
  readonly isFinished: boolean;
  readonly isLit: boolean;
}

/** It points to the right, along a row. */
const SIGNPOST = 'M-.28-.36H.24L.5 0 .24.36H-.28q-.1 0-.1-.1v-.52q0-.1.1-.1z';

/** A total: a signpost at the head of its line, or a piece of its plot's turf. */
export function Tag({ geometry, total, needs, isFinished, isLit }: TagProps): JSX.Element {
  const { id, shape, plot, mines } = total;
  const isOver = needs !== undefined && needs < 0;
  return (
    <g
      class={classes(
        styles.tag,
        isFinished && styles.finished,
        isLit && styles.lit,
        isOver && styles.over,
      )}
      transform={placeOf(geometry, id)}
    >
      {plot === undefined ? (
        <path
          class={styles.sign}
          d={SIGNPOST}
          transform={shape.kind === 'row' ? '' : 'rotate(90)'}
        />
      ) : (
        <Swatch plot={plot} />
      )}
      <g transform={plot === undefined ? '' : `translate(${SWATCH_SHIFT} 0)`}>
        <text transform="scale(0.0054)">{String(needs ?? mines).replace('-', '−')}</text>
        {needs !== undefined && (
          <text class={styles.former} transform="translate(-0.25 -0.22) scale(0.0024)">
            {mines}
          </text>
        )}
      </g>
    </g>
  );
}

const SWATCH_SHIFT = 0.38;

function Swatch({ plot }: { readonly plot: number }): JSX.Element {
  return (
    <>
      <rect class={styles.sign} x="-0.8" y="-0.42" width="1.6" height="0.84" rx="0.18" />
      <g class={styles.swatch} transform="translate(-0.74 -0.36) scale(0.06)">
        <rect width="12" height="12" rx="2" style={{ fill: `var(--plot-${plot})` }} />
        <path d={PLOT_PATTERNS[plot]} />
      </g>
    </>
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
