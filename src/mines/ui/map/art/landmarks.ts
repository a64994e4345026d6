import { t } from '@lingui/core/macro';
import { TERRAINS, type Terrain } from '../../../../lib/terrain';
import type { Course, Point } from '../course';

/** A place's part of the map, in pixels. */
export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** How far down the sheet its course begins. */
  readonly courseTop: number;
}

/** A large drawing, and the land that is kept clear for it: within `radius` of each of `clear`. */
export interface Landmark {
  readonly id: string;
  readonly point: Point;
  readonly name?: string;
  readonly clear: readonly Point[];
  readonly radius: number;
}

/** The drawings are one file, which takes its inks from the page. */
export const drawingOf = (id: string): string => `places/map.svg#${id}`;

const names = (): Record<Terrain, readonly string[]> => ({
  meadow: [t`The Old Oak`, t`Well Cottage`],
  marsh: [t`Eel Hut`, t`Heron Pool`],
  dunes: [t`The Oasis`, t`Lost Gate`],
  ridge: [t`The Watchtower`, t`The Two Sisters`],
  orchard: [t`Cider Barn`, t`The Hives`],
  moor: [t`Giant’s Table`, t`Five Stones`],
  terraces: [t`High Village`, t`The Aqueduct`],
  causeway: [t`The Lighthouse`, t`The Sound`],
  fields: [t`The Windmill`, t`Home Farm`],
  summit: [t`Base Camp`, t`Last Cairn`],
});

/** From the path's lane to the far side of a cartouche. */
const CARTOUCHE_REACH = 440;

export const startOf = ({ lane }: Course): Point => [lane, 142];

export const endOf = ({ width, height }: Sheet): Point => [width / 2, height - 40];

export function landmarksOf(place: Terrain, sheet: Sheet, course: Course): Landmark[] {
  const spots = course.clearings.map(([x, y]): Point => [x, y + sheet.courseTop]);
  // A wide map has room for a tier's second landmark beside its cartouche.
  const beside = sheet.width - course.lane - CARTOUCHE_REACH;
  if (spots.length < 2 && beside > 240) {
    spots.push([sheet.width - beside + Math.min(beside / 2, 260), sheet.courseTop - 90]);
  }
  const landmarks = spots.map(([x, y], index): Landmark => ({
    id: `${place}-${index}`,
    point: [x, y + 42],
    name: names()[place][index],
    clear: [
      [x - 48, y + 22],
      [x, y - 18],
      [x, y + 24],
      [x + 48, y + 22],
    ],
    radius: 48,
  }));
  if (place === TERRAINS[0]) {
    const [x, y] = startOf(course);
    const clear = [0, 70].map((right): Point => [x + right, y - 30]);
    landmarks.push({ id: 'start', point: [x, y], clear, radius: 40 });
    landmarks.push(compassAt([Math.min(sheet.width - 72, x + CARTOUCHE_REACH - 70), y - 28]));
  }
  if (place === TERRAINS.at(-1)) {
    const [x, y] = endOf(sheet);
    const clear = [-100, 0, 100].map((right): Point => [x + right, y - (right ? 40 : 90)]);
    landmarks.push({ id: 'end', point: [x, y], name: t`Journey’s End`, clear, radius: 85 });
  }
  return landmarks;
}

function compassAt([x, y]: Point): Landmark {
  return { id: 'compass', point: [x, y], clear: [[x, y - 6]], radius: 54 };
}
