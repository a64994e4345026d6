import type { JSX } from 'preact';
import { useContext, useEffect, useId, useState } from 'preact/hooks';
import type { Point } from '../../../platform/gestures/contact';
import { TerrainContext } from '../../../ui/scenery/Backdrop';
import { artOf } from '../../../ui/scenery/Skyline';
import { cellsOf } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { middleOfCell, type Geometry } from '../board/geometry';
import { isOpen } from '../board/intents';
import { shoreOf } from './Edge';
import { hillsOf, MARGIN, UNITS } from './hills';
import styles from './Place.module.css';

/** A larger board would make no small picture. */
const MOST_CELLS = 1000;
/** For each height. */
const INKS = ['land', 'near', 'hill', 'wash'];

interface KeepsakeProps {
  readonly geometry: Geometry;
  readonly faces: readonly Face[];
}

/** A cleared board as a small map of its place: the land rises where the mines were, and a motif stands on each. */
export function Keepsake({ geometry, faces }: KeepsakeProps): JSX.Element | undefined {
  const terrain = useContext(TerrainContext);
  const id = useId();
  const { field, width, height } = geometry;
  const [land, setLand] = useState<{ mines: Point[]; hills: string[] }>();

  // The winning dig is painted first.
  useEffect(() => {
    if (faces.length > MOST_CELLS) return;
    const mines = cellsOf(field)
      .filter((cell) => !isOpen(faces[cell]))
      .map((cell) => middleOfCell(geometry, cell));
    setLand({ mines, hills: hillsOf(mines, geometry) });
  }, [geometry]);

  return (
    land && (
      <svg class={styles.keepsake} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <clipPath id={id}>
          <path d={shoreOf(geometry)} />
        </clipPath>
        <g clip-path={`url(#${id})`}>
          <rect {...{ width, height }} fill="var(--lowland)" />
          <g
            class={styles.hills}
            transform={`translate(${-MARGIN} ${-MARGIN}) scale(${1 / UNITS})`}
          >
            {land.hills.map((d, index) => (
              <path d={d} fill={`var(--${INKS[index]})`} />
            ))}
          </g>
        </g>
        {land.mines.map(({ x, y }) => (
          <use
            href={artOf(terrain, 'motif')}
            transform={`translate(${x} ${y + 0.39}) scale(0.023)`}
          />
        ))}
      </svg>
    )
  );
}
