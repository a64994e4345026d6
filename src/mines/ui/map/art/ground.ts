import { mulberry32 } from '../../../../lib/random';
import { TERRAINS, type Terrain } from '../../../../lib/terrain';
import { distance, type Course, type Point } from '../course';
import { contoursOf, linesOf, reliefOf } from './contours';
import type { Drawing, Thing } from './land';
import { landmarksOf, type Sheet } from './landmarks';
import { lineThrough } from './pen';
import { SCENERY } from './scenery';

export interface Ground {
  /** SVG paths from the bottom up, each with the name of its ink. */
  readonly paths: readonly (readonly [ink: string, path: string])[];
  /** From the back to the front. */
  readonly things: readonly Thing[];
}

/** A player comes back to the map after each game, and should not wait for it again. */
const drawn = new Map<Terrain, { readonly key: string; readonly ground: Ground }>();

/** No scenery asks for more room than this. */
const AMPLE = 60;

/** A place's contours and scenery. They follow from the place and its sheet, as its course does. */
export function groundOf(place: Terrain, sheet: Sheet, course: Course): Ground {
  const key = JSON.stringify(sheet);
  if (drawn.get(place)?.key !== key) drawn.set(place, { key, ground: draw(place, sheet, course) });
  return drawn.get(place)!.ground;
}

function draw(place: Terrain, sheet: Sheet, course: Course): Ground {
  const random = mulberry32(TERRAINS.indexOf(place) + 7);
  const scenery = SCENERY[place];
  const size: Point = [sheet.width, sheet.height];
  const relief = reliefOf(random);
  const contours = contoursOf(relief, size, scenery.interval);
  const drawing: Drawing = { water: [], paper: [], wash: [], hatch: [], ink: [], things: [] };
  const offPath = roomBeside(pathMarks(course, sheet));
  const offLandmarks = roomBeside(
    landmarksOf(place, sheet, course).flatMap(({ clear, radius }) =>
      clear.map((point) => ({ point, radius })),
    ),
  );
  const room = (point: Point): number => Math.min(offPath(point), offLandmarks(point));
  scenery.draw({ size, random, relief, contours, room, offPath, offLandmarks }, drawing);

  // As on a survey sheet, every fourth contour is heavier.
  const contourPath = (isHeavy: boolean): string =>
    linesOf(contours.filter(({ level }) => (level % 4 === 0) === isHeavy))
      .map(lineThrough)
      .join('');
  const { things, ...inks } = drawing;
  return {
    paths: [
      ['contour', contourPath(false)],
      ['heavyContour', contourPath(true)],
      ...Object.entries(inks).map(([ink, pieces]) => [ink, pieces.join('')] as const),
    ],
    things: things.sort((one, other) => one.point[1] - other.point[1]),
  };
}

interface Mark {
  readonly point: Point;
  readonly radius: number;
}

function pathMarks({ line, stops, lane, height }: Course, sheet: Sheet): Mark[] {
  const onSheet = ([x, y]: Point, down = 0): Point => [x, y + sheet.courseTop + down];
  const marks = [
    ...line
      .filter((_, index) => index % 3 === 0)
      .map((point) => ({ point: onSheet(point), radius: 6 })),
    ...stops.map((stop) => ({ point: onSheet(line[stop]), radius: 22 })),
  ];
  // Above and below its course, the path runs down its lane, bending a little to the left.
  for (let y = 0; y < sheet.height; y += 16) {
    const isBeside = y < sheet.courseTop || y > sheet.courseTop + height;
    if (isBeside) marks.push({ point: [lane - 7, y], radius: 8 });
  }
  return marks;
}

/** It is asked thousands of times, so the marks are sorted into bands, and only one band is searched. */
function roomBeside(marks: readonly Mark[]): (point: Point) => number {
  const bands: Mark[][] = [];
  return (point) => {
    const band = Math.max(0, Math.round(point[1] / AMPLE));
    bands[band] ??= marks.filter(
      ({ point: [, y], radius }) => Math.abs(y - band * AMPLE) < radius + 1.5 * AMPLE,
    );
    let least = AMPLE;
    for (const mark of bands[band])
      least = Math.min(least, distance(point, mark.point) - mark.radius);
    return least;
  };
}
