import type { JSX } from 'preact';
import { clamp } from '../../../../lib/numbers';
import type { Cell } from '../../../rules/field';
import type { Camera } from '../camera';
import { middleOfCell, type Geometry } from '../geometry';
import styles from './Picture.module.css';

interface OutOfViewProps {
  readonly camera: Camera;
  readonly geometry: Geometry;
  readonly cells: readonly Cell[];
}

/** From the edge of the frame to the middle of an arrow, in pixels. */
const INSET = 9;

/** Arrows at the edge of the frame, which point at the cells of a picture that do not fit in it. */
export function OutOfView({ camera, geometry, cells }: OutOfViewProps): JSX.Element {
  const view = camera.view.value;
  const { width, height } = camera.frameSize.value;
  const arrows = cells.flatMap((cell) => {
    const middle = middleOfCell(geometry, cell);
    const [x, y] = [view.x + middle.x * view.cell, view.y + middle.y * view.cell];
    const across = Math.sign(x - clamp(x, 0, width));
    const down = Math.sign(y - clamp(y, 0, height));
    if (across === 0 && down === 0) return [];
    const [left, top] = [clamp(x, INSET, width - INSET), clamp(y, INSET, height - INSET)];
    return `translate(${left}px,${top}px) rotate(${Math.atan2(down, across)}rad)`;
  });
  return (
    <>
      {[...new Set(arrows)].map((transform) => (
        <i class={styles.arrow} style={{ transform }} data-overlay="arrow" />
      ))}
    </>
  );
}
