import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../../lib/numbers';
import { mulberry32 } from '../../../../lib/random';
import { REGIONS, type Region } from '../../../puzzles/regions';
import { distance, type Course, type Point } from '../course';
import { contoursOf, reliefOf } from './contours';
import styles from './Landscape.module.css';
import { lineThrough } from './pen';
import { SCENERY, type Drawing } from './scenery';

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** How far down the sheet its course begins. */
  readonly courseTop: number;
}

interface LandscapeProps {
  readonly region: Region;
  readonly sheet: Sheet;
  readonly course: Course;
  /** For each stop, whether its puzzle is done. The path between two such is inked in. */
  readonly done: readonly boolean[];
}

/** All that is drawn behind a region's stops: its ground, its border and the path. */
export function Landscape({ region, sheet, course, done }: LandscapeProps): JSX.Element {
  const { width, height, courseTop } = sheet;
  const line = useMemo(
    () => course.line.map(([x, y]): Point => [x, y + courseTop]),
    [course, courseTop],
  );
  const ground = useMemo(
    () => groundOf(region, [width, height], line, course.stops),
    [region, width, height, line],
  );
  // The Trail begins at its first stop and ends at its last.
  const [isFirst, isLast] = [region === REGIONS[0], region === REGIONS.at(-1)];
  const path = lineThrough([
    ...(isFirst ? [] : downLane(course.lane, 0, courseTop)),
    ...line.slice(isFirst ? course.stops[0] : 0, isLast ? course.stops.at(-1) : undefined),
    ...(isLast ? [] : downLane(course.lane, courseTop + course.height, height)),
  ]);
  const walked = course.stops.map((stop, place) =>
    done[place] && done[place - 1] ? lineThrough(line.slice(course.stops[place - 1], stop)) : '',
  );
  return (
    <svg class={styles.landscape} width={width} height={height} aria-hidden="true">
      {ground}
      {!isFirst && <path class={styles.border} d={lineThrough(borderOf(region, width))} />}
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

/** The wavering top edge of a region, which lies over the foot of the one before. */
export function borderOf(region: Region, width: number): Point[] {
  const phase = REGIONS.indexOf(region) * 2.3;
  return range(Math.ceil(width / 10) + 1).map((step) => [
    step * 10,
    17 + 11 * Math.sin(step / 7 + phase) + 5 * Math.sin(step / 2.6 + phase * 3),
  ]);
}

function groundOf(
  region: Region,
  size: Point,
  line: readonly Point[],
  stops: readonly number[],
): JSX.Element {
  const random = mulberry32(REGIONS.indexOf(region) + 11);
  const { interval, draw } = SCENERY[region];
  const relief = reliefOf(random);
  const contours = contoursOf(relief, size, interval);
  const marks = [
    ...line.filter((_, index) => index % 4 === 0).map((point) => ({ point, radius: 5 })),
    ...stops.map((stop) => ({ point: line[stop], radius: 22 })),
  ];
  const room = (spot: Point): number =>
    marks.reduce(
      (least, { point, radius }) => Math.min(least, distance(spot, point) - radius),
      // Above and below its course, the path runs down its lane.
      spot[1] < line[0][1] || spot[1] > line.at(-1)![1]
        ? Math.abs(spot[0] - line[0][0] + 7) - 7
        : Infinity,
    );
  const drawing: Drawing = { paper: [], wash: [], hatch: [], ink: [] };
  draw({ size, random, relief, contours, room }, drawing);

  // As on a survey sheet, every fourth contour is heavier.
  const strokes = (isHeavy: boolean): string =>
    contours
      .filter(({ level }) => (level % 4 === 0) === isHeavy)
      .map(({ from, to }) => lineThrough([from, to]))
      .join('');
  return (
    <g>
      <path class={styles.contour} d={strokes(false)} />
      <path class={styles.contour} d={strokes(true)} stroke-width="1.7" />
      {Object.entries(drawing).map(([ink, pieces]) => (
        <path class={styles[ink]} d={pieces.join('')} />
      ))}
    </g>
  );
}
