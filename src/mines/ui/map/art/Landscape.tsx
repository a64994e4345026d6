import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../../lib/numbers';
import { TERRAINS, type Terrain } from '../../../../lib/terrain';
import type { Course, Point } from '../course';
import { groundOf } from './ground';
import { drawingOf, endOf, landmarksOf, startOf, type Sheet } from './landmarks';
import styles from './Landscape.module.css';
import { at, lineThrough } from './pen';

interface LandscapeProps {
  readonly place: Terrain;
  readonly sheet: Sheet;
  readonly course: Course;
  /** For each stop, whether it is done. The path is inked in from one such to the next. */
  readonly done: readonly boolean[];
}

/** How far a place lies under the next, in pixels. The path runs straight there, so the two meet. */
const OVERLAP = 36;

/** All that is drawn behind a place's stops: its ground and landmarks, its border and the path. */
export function Landscape({ place, sheet, course, done }: LandscapeProps): JSX.Element {
  const { width, height, courseTop } = sheet;
  const [isFirst, isLast] = [place === TERRAINS[0], place === TERRAINS.at(-1)];
  const scenery = useMemo(() => sceneryOf(place, sheet, course), [sheet, course]);

  const [endX, endY] = endOf(sheet);
  const lastBend = isLast ? endY - 170 : height - OVERLAP;
  const before = downLane(course.lane, isFirst ? startOf(course)[1] - 8 : 0, courseTop);
  const line = [
    ...before,
    ...course.line.map(([x, y]): Point => [x, y + courseTop]),
    ...downLane(course.lane, courseTop + course.height, lastBend),
    ...(isLast ? [] : [[course.lane, height] as const]),
  ];
  const ending = isLast
    ? `C${at([course.lane, endY - 70])} ${at([endX - 70, endY - 130])} ${at([endX - 6, endY - 142])}`
    : '';
  const stops = course.stops.map((stop) => stop + before.length);
  const walked = stops.map((stop, step) =>
    done[step] && (done[step - 1] ?? true) ? lineThrough(line.slice(stops[step - 1], stop)) : '',
  );
  if (done.at(-1)) walked.push(lineThrough(line.slice(stops.at(-1))) + ending);

  const path = lineThrough(line) + ending;
  return (
    <svg class={styles.landscape} width={width} height={height} aria-hidden="true">
      {scenery}
      {!isFirst && <path class={styles.border} d={lineThrough(borderOf(place, width))} />}
      <path class={styles.verge} d={path} />
      <path class={styles.path} d={path} />
      <path class={styles.walked} d={walked.join('')} />
    </svg>
  );
}

function sceneryOf(place: Terrain, sheet: Sheet, course: Course): JSX.Element {
  const { paths, things } = groundOf(place, sheet, course);
  const landmarks = landmarksOf(place, sheet, course);
  return (
    <g class={styles.scenery}>
      {paths.map(([ink, d]) => d && <path class={styles[ink]} d={d} />)}
      {[...things, ...landmarks].map(({ id, point: [x, y] }) => (
        <use href={drawingOf(id)} x={Math.round(x)} y={Math.round(y)} />
      ))}
      {landmarks.map(
        ({ name, point: [x, y] }) =>
          name && (
            <text x={x} y={y + 21}>
              {name}
            </text>
          ),
      )}
    </g>
  );
}

/** The path where it passes the words, with one slight bend. */
function downLane(lane: number, top: number, bottom: number): Point[] {
  const bend = Math.min(13, (bottom - top) / 16);
  return range(21).map((step) => [
    lane - bend * Math.sin((step * Math.PI) / 20) ** 2,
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
