import { mulberry32 } from '../../../../lib/random';
import { TERRAINS, type Terrain } from '../../../../lib/terrain';
import { distance, type Course, type Point } from '../course';
import { contoursOf, reliefOf } from './contours';
import { lineThrough } from './pen';
import { SCENERY, type Drawing } from './scenery';

/** A place's part of the map, in pixels. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** How far down the sheet its course begins. */
  readonly courseTop: number;
}

/** SVG paths from the bottom up, each with the name of its ink. */
export type Ground = readonly (readonly [ink: string, path: string])[];

/** A player comes back to the map after each puzzle, and should not wait for it again. */
const drawn = new Map<Terrain, { readonly key: string; readonly ground: Ground }>();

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
  const drawing: Drawing = { paper: [], wash: [], hatch: [], ink: [] };
  scenery.draw({ size, random, relief, contours, room: roomBeside(course, sheet) }, drawing);

  // As on a survey sheet, every fourth contour is heavier.
  const contourPath = (isHeavy: boolean): string =>
    contours
      .filter(({ level }) => (level % 4 === 0) === isHeavy)
      .map(({ from, to }) => lineThrough([from, to]))
      .join('');
  return [
    ['contour', contourPath(false)],
    ['heavyContour', contourPath(true)],
    ...Object.entries(drawing).map(([ink, pieces]) => [ink, pieces.join('')] as const),
  ];
}

function roomBeside({ line, stops, lane, height }: Course, sheet: Sheet): (point: Point) => number {
  const marks = [
    ...line.filter((_, index) => index % 5 === 0).map((point) => ({ point, radius: 6 })),
    ...stops.map((stop) => ({ point: line[stop], radius: 22 })),
  ];
  return ([x, y]) => {
    const spot: Point = [x, y - sheet.courseTop];
    // Above and below its course, the path runs down its lane, bending a little to the left.
    let least = spot[1] < 0 || spot[1] > height ? Math.abs(x - lane + 7) - 7 : Infinity;
    for (const { point, radius } of marks) least = Math.min(least, distance(spot, point) - radius);
    return least;
  };
}
