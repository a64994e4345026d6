import type { JSX } from 'preact';
import { useContext, useEffect, useId, useRef, useState } from 'preact/hooks';
import { classes } from '../../../ui/classes';
import { TerrainContext } from '../../../ui/scenery/Backdrop';
import { artOf } from '../../../ui/scenery/Skyline';
import { useEvent } from '../../../ui/useEvent';
import { cellsOf } from '../../rules/field';
import type { Face } from '../../rules/visible';
import type { Camera } from '../board/camera';
import { middleOfCell, type Geometry } from '../board/geometry';
import { isOpen } from '../board/intents';
import { fitted } from '../board/view';
import { shoreOf } from './Edge';
import { hillsOf, MARGIN, UNITS } from './hills';
import styles from './Place.module.css';

/** A larger board would make no small picture. */
const MOST_CELLS = 1000;
/** For each height. */
const INKS = ['land', 'near', 'hill', 'wash'];

interface KeepsakeProps {
  readonly camera: Camera;
  readonly geometry: Geometry;
  readonly faces: readonly Face[];
  /** Whether the keyboard's cursor is on the board. */
  readonly isInUse: boolean;
}

/**
 * A cleared board as a small map of its place. It lies on the cells if they are all in view, and else
 * stands whole in front of them. It gives way to a finger or a button that is held.
 */
export function Keepsake({ camera, geometry, faces, isInUse }: KeepsakeProps): JSX.Element {
  const sheet = useRef<SVGSVGElement>(null);
  const [land, setLand] = useState<JSX.Element>();
  const [isHeld, setHeld] = useState(false);

  // The winning dig is painted first.
  useEffect(() => {
    if (faces.length <= MOST_CELLS) setLand(<Land {...{ geometry, faces }} />);
  }, [geometry]);

  useEvent('pointerdown', ({ target }) =>
    setHeld(sheet.current!.parentElement!.contains(target as Node)),
  );
  useEvent('pointerup', () => setHeld(false));
  useEvent('pointercancel', () => setHeld(false));

  const view = camera.view.value;
  const isApart = land && camera.canPan();
  const { x, y, cell } = isApart
    ? fitted({ board: geometry, frame: camera.frameSize.value })
    : view;
  return (
    <svg
      ref={sheet}
      class={classes(
        styles.keepsake,
        isApart && styles.apart,
        (isHeld || isInUse) && styles.lifted,
      )}
      aria-hidden="true"
    >
      <g transform={`translate(${x} ${y}) scale(${cell})`}>{land}</g>
    </svg>
  );
}

/** The land rises where the mines were, and a motif stands on each. */
function Land({ geometry, faces }: Pick<KeepsakeProps, 'geometry' | 'faces'>): JSX.Element {
  const terrain = useContext(TerrainContext);
  const id = useId();
  const shore = shoreOf(geometry);
  const mines = cellsOf(geometry.field)
    .filter((cell) => !isOpen(faces[cell]))
    .map((cell) => middleOfCell(geometry, cell));
  return (
    <>
      <clipPath id={id}>
        <path d={shore} />
      </clipPath>
      <path class={styles.shore} d={shore} />
      <g clip-path={`url(#${id})`}>
        <g class={styles.hills} transform={`translate(${-MARGIN} ${-MARGIN}) scale(${1 / UNITS})`}>
          {hillsOf(mines, geometry).map((d, index) => (
            <path d={d} style={`--height:var(--${INKS[index]})`} />
          ))}
        </g>
      </g>
      {mines.map(({ x, y }) => (
        <use
          href={artOf(terrain, 'motif')}
          transform={`translate(${x} ${y + 0.39}) scale(0.023)`}
        />
      ))}
    </>
  );
}
