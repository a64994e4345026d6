import type { JSX } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { TerrainContext } from '../../../ui/scenery/Backdrop';
import { artOf } from '../../../ui/scenery/Skyline';
import { cellsOf, distance } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { middleOfCell, type Geometry } from '../board/geometry';
import { isOpen } from '../board/intents';
import { shoreOf } from './Edge';
import styles from './Place.module.css';

/** A larger board would make no small picture. */
const MOST_CELLS = 1000;
/** Mines as near as this, in cells, stand on one hill. */
const RIDGE = 2.3;
/** Each contour's width across a ridge, in cells, and the ink inside it. */
const HEIGHTS = [
  [2.7, 'land'],
  [1.85, 'near'],
  [1.05, 'hill'],
] as const;

interface KeepsakeProps {
  readonly geometry: Geometry;
  readonly faces: readonly Face[];
}

/** A cleared board as a small map of its place: the land rises where the mines were, and a motif stands on each. */
export function Keepsake({ geometry, faces }: KeepsakeProps): JSX.Element | null {
  const terrain = useContext(TerrainContext);
  const id = useId();
  if (faces.length > MOST_CELLS) return null;
  const { field, width, height } = geometry;
  const mines = cellsOf(field).filter((cell) => !isOpen(faces[cell]));
  const pointOf = (cell: number): number[] => Object.values(middleOfCell(geometry, cell));
  const ridges = mines
    .flatMap((one) =>
      mines
        .filter((other) => other >= one && distance(field, one, other) < RIDGE)
        .map((other) => `M${pointOf(one).join()} ${pointOf(other).join()}`),
    )
    .join('');
  return (
    <svg class={styles.keepsake} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <clipPath id={id}>
        <path d={shoreOf(geometry)} />
      </clipPath>
      <g clip-path={`url(#${id})`}>
        <rect {...{ width, height }} fill="var(--lowland)" />
        <use
          href={artOf(terrain, 'country')}
          transform={`scale(${Math.max(width, height) / 600})`}
        />
        {HEIGHTS.map(([across, ink]) => [
          <path d={ridges} stroke="var(--scene-faint)" stroke-width={across + 0.06} />,
          <path d={ridges} stroke={`var(--${ink})`} stroke-width={across} />,
        ])}
      </g>
      {mines.map((mine) => (
        <use
          href={artOf(terrain, 'motif')}
          transform={`translate(${pointOf(mine).join()}) scale(0.023) translate(0 17)`}
        />
      ))}
    </svg>
  );
}
