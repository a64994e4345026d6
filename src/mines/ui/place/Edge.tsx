import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsOf } from '../../rules/field';
import type { Camera } from '../board/camera';
import type { Geometry } from '../board/geometry';
import { outlinePath } from '../board/picture/outline';
import styles from './Place.module.css';

/** The line around a board's cells, in cell widths. */
export function shoreOf(geometry: Geometry): string {
  const { field, isHex, holes, margin, columns, rows } = geometry;
  // The largest boards are plain, and would be slow to trace.
  if (!isHex && holes.size === 0)
    return `M${margin.left} ${margin.top}h${columns}v${rows}h${-columns}z`;
  return outlinePath(geometry, cellsOf(field), 0);
}

interface EdgeProps {
  readonly camera: Camera;
  readonly geometry: Geometry;
}

/** The place's hedge, wall or fence around a board that is all in view. A pan never has to move it. */
export function Edge({ camera, geometry }: EdgeProps): JSX.Element {
  const shore = useMemo(() => shoreOf(geometry), [geometry]);
  const placing = useComputed(() => {
    const { x, y, cell } = camera.view.value;
    return camera.drawn.value && !camera.canPan() && `translate(${x} ${y}) scale(${cell})`;
  }).value;
  return (
    <svg class={styles.edge} aria-hidden="true">
      {placing &&
        [styles.outline, styles.body].map((ink) => (
          <path class={ink} d={shore} transform={placing} />
        ))}
    </svg>
  );
}
