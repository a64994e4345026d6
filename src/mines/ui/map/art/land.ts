import { range } from '../../../../lib/numbers';
import type { Random } from '../../../../lib/random';
import { distance, type Point } from '../course';
import type { Relief, Stroke } from './contours';
import { at, outline } from './pen';

/** What there is to know of a place's sheet before anything is drawn on it. */
export interface Land {
  readonly size: Point;
  readonly random: Random;
  readonly relief: Relief;
  readonly contours: readonly Stroke[];
  /** How far a point is from the path and its stops. */
  readonly offPath: (point: Point) => number;
  readonly offLandmarks: (point: Point) => number;
  /** The lesser of those two. */
  readonly room: (point: Point) => number;
}

/** A small ready-made drawing, such as a sheep, with its middle at a point. */
export interface Thing {
  readonly id: string;
  readonly point: Point;
}

/** Pieces of SVG path, by how they are inked: filled, or as fine lines. Things stand on top. */
export type Drawing = Record<'water' | 'paper' | 'wash' | 'hatch' | 'ink', string[]> & {
  readonly things: Thing[];
};

/** Points all over the land in staggered rows, each up to `stray` out of its place. */
export function lattice({ size, random }: Land, [across, down]: Point, stray = 0): Point[] {
  const off = (): number => (random() * 2 - 1) * stray;
  return range(Math.ceil(size[1] / down) + 1).flatMap((row) =>
    range(Math.ceil(size[0] / across) + 1).map((column): Point => [
      (column + (row % 2) / 2) * across + off(),
      row * down + off(),
    ]),
  );
}

/** Of some points, those that have `room` and are not within `apart` of an earlier one. */
export function sites(land: Land, points: readonly Point[], room: number, apart: number): Point[] {
  const taken: Point[] = [];
  for (const point of points) {
    if (taken.every((other) => distance(point, other) > apart) && land.room(point) > room) {
      taken.push(point);
    }
  }
  return taken;
}

/** Puts a thing at each of the points that has `room`, and is `apart` from all other things. */
export function strew(
  land: Land,
  { things }: Drawing,
  id: string,
  points: readonly Point[],
  room: number,
  apart: number,
): void {
  for (const point of points) {
    if (land.room(point) > room && things.every((other) => distance(point, other.point) > apart)) {
      things.push({ id, point });
    }
  }
}

export function drawPool(land: Land, { water, hatch }: Drawing, [x, y]: Point, size = 1): void {
  const phase = land.random() * 6;
  const shore = (scale: number): Point[] =>
    range(40).map((step) => {
      const angle = (step * Math.PI) / 20;
      const reach = scale * (1 + 0.16 * Math.sin(3 * angle + phase) + 0.1 * Math.sin(2 * angle));
      return [x + 29 * reach * Math.cos(angle), y + 17 * reach * Math.sin(angle)];
    });
  water.push(outline(shore(size)));
  hatch.push(outline(shore(size + 0.22)), `M${at([x - 13, y - 3])}h14m-6 6h16`);
}
