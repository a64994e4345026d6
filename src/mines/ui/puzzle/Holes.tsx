import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { coordinates, distance, type Cell, type Field } from '../../rules/field';
import type { Geometry } from '../board/geometry';
import { outlinePath } from '../board/picture/outline';
import styles from './Clues.module.css';

/** Hatches the holes that have cells all round them, which would otherwise pass for open cells. */
export function Holes({ geometry }: { readonly geometry: Geometry }): JSX.Element {
  const id = useId();
  const path = useMemo(
    () => outlinePath(geometry, enclosedHoles(geometry.field), 0.04),
    [geometry],
  );
  return (
    <>
      <pattern
        id={id}
        width="0.14"
        height="0.14"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path class={styles.hatching} d="M0 .07H.14M.07 0V.14" />
      </pattern>
      <path d={path} fill={`url(#${id})`} />
    </>
  );
}

function enclosedHoles(field: Field): Cell[] {
  const { width, height, holes = [] } = field;
  const isAtEdge = ([x, y]: number[]): boolean =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const outside = new Set(holes.filter((hole) => isAtEdge(coordinates(field, hole))));
  for (const hole of outside) {
    // Squares that meet only at a corner leave no way through.
    for (const other of holes) if (distance(field, hole, other) < 1.2) outside.add(other);
  }
  return holes.filter((hole) => !outside.has(hole));
}
