import type { JSX } from 'preact';
import { range } from '../../../../lib/numbers';
import { TERRAINS, type Terrain } from '../../../../lib/terrain';
import type { Course, Point } from '../course';
import { groundOf, type Sheet } from './ground';
import styles from './Landscape.module.css';
import { lineThrough } from './pen';

interface LandscapeProps {
  readonly place: Terrain;
  readonly sheet: Sheet;
  readonly course: Course;
  /** For each stop, whether it is done. The path between two such is inked in. */
  readonly done: readonly boolean[];
}

/** All that is drawn behind a place's stops: its ground, its border and the path. */
export function Landscape({ place, sheet, course, done }: LandscapeProps): JSX.Element {
  const { width, height, courseTop } = sheet;
  const line = course.line.map(([x, y]): Point => [x, y + courseTop]);
  // The journey begins at its first stop and ends at its last.
  const [isFirst, isLast] = [place === TERRAINS[0], place === TERRAINS.at(-1)];
  const path = lineThrough([
    ...(isFirst ? [] : downLane(course.lane, 0, courseTop)),
    ...line.slice(isFirst ? course.stops[0] : 0, isLast ? course.stops.at(-1) : undefined),
    ...(isLast ? [] : downLane(course.lane, courseTop + course.height, height)),
  ]);
  const walked = course.stops.map((stop, step) =>
    done[step] && done[step - 1] ? lineThrough(line.slice(course.stops[step - 1], stop)) : '',
  );
  return (
    <svg class={styles.landscape} width={width} height={height} aria-hidden="true">
      <g>
        {groundOf(place, sheet, course).map(([ink, d]) => (
          <path class={styles[ink]} d={d} />
        ))}
      </g>
      {!isFirst && <path class={styles.border} d={lineThrough(borderOf(place, width))} />}
      <path class={styles.verge} d={path} />
      <path class={styles.path} d={path} />
      <path class={styles.walked} d={walked.join('')} />
    </svg>
  );
}

/** The path where it passes the words, with one slight bend. */
function downLane(lane: number, top: number, bottom: number): Point[] {
  return range(21).map((step) => [
    lane - 13 * Math.sin((step * Math.PI) / 20) ** 2,
    top + ((bottom - top) * step) / 20,
  ]);
}

/** The wavering top edge of a place, which lies over the foot of the one before. */
export function borderOf(place: Terrain, width: number): Point[] {
  const phase = TERRAINS.indexOf(place) * 2.3;
  return range(Math.ceil(width / 10) + 1).map((step) => [
    step * 10,
    17 + 11 * Math.sin(step / 7 + phase) + 5 * Math.sin(step / 2.6 + phase * 3),
  ]);
}
