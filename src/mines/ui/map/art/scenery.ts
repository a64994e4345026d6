import { range } from '../../../../lib/numbers';
import type { Random } from '../../../../lib/random';
import type { Terrain } from '../../../../lib/terrain';
import { distance, type Point } from '../course';
import type { Relief, Stroke } from './contours';
import { at, between, circle, lineThrough, outline } from './pen';

/** What there is to know of a place's sheet before anything is drawn on it. */
export interface Land {
  readonly size: Point;
  readonly random: Random;
  readonly relief: Relief;
  readonly contours: readonly Stroke[];
  /** How far a point is from the path and its stops. */
  readonly room: (point: Point) => number;
}

/** Pieces of SVG path, by how they are inked: filled with paper or with colour, or as fine lines. */
export type Drawing = Record<'paper' | 'wash' | 'hatch' | 'ink', string[]>;

interface Scenery {
  /** The height between contours. Steep places have many. */
  readonly interval: number;
  readonly draw: (land: Land, drawing: Drawing) => void;
}

export const SCENERY: Readonly<Record<Terrain, Scenery>> = {
  meadow: { interval: 0.3, draw: orchard },
  marsh: { interval: 0.4, draw: moor },
  dunes: { interval: 0.2, draw: terraces },
  ridge: { interval: 0.1, draw: summit },
  orchard: { interval: 0.2, draw: orchard },
  moor: { interval: 0.16, draw: moor },
  terraces: { interval: 0.13, draw: terraces },
  causeway: { interval: 0.3, draw: causeway },
  fields: { interval: 0.4, draw: fields },
  summit: { interval: 0.075, draw: summit },
};

/** Points all over the land in staggered rows, each up to `stray` out of its place. */
function lattice({ size, random }: Land, [across, down]: Point, stray = 0): Point[] {
  const off = (): number => (random() * 2 - 1) * stray;
  return range(Math.ceil(size[1] / down) + 1).flatMap((row) =>
    range(Math.ceil(size[0] / across) + 1).map((column): Point => [
      (column + (row % 2) / 2) * across + off(),
      row * down + off(),
    ]),
  );
}

/** Of some points, those that have `room` and are not within `apart` of an earlier one. */
function sites(land: Land, points: readonly Point[], room: number, apart: number): Point[] {
  const taken: Point[] = [];
  for (const point of points) {
    if (taken.every((other) => distance(point, other) > apart) && land.room(point) > room) {
      taken.push(point);
    }
  }
  return taken;
}

/** Groves of fruit trees in rows, with grass between them. */
function orchard(land: Land, { wash, ink, hatch }: Drawing): void {
  for (const point of lattice(land, [30, 27], 1.5)) {
    const [x, y] = point;
    if (land.room(point) < 17) continue;
    if (land.relief([y * 2.4, x * 2.4]) + land.random() * 0.15 > 0.05) {
      const radius = 7 + Math.round(land.random() * 2);
      wash.push(circle([x, y - 3], radius));
      ink.push(`M${at([x, y - 2])}v13m0-9 3-3`);
      hatch.push(`M${at([x - 3, y + 11])}h10`);
    } else if (land.random() < 0.22) {
      hatch.push(`M${at(point)}l-2-5m5 5 2-5`);
    }
  }
}

/** Tarns, boulders and tufts of heather. */
function moor(land: Land, { wash, paper, ink, hatch }: Drawing): void {
  const tarns = sites(land, lattice(land, [40, 40], 18), 36, 210);
  for (const [x, y] of tarns) {
    const phase = land.random() * 6;
    const shore = (scale: number): Point[] =>
      range(40).map((step) => {
        const angle = (step * Math.PI) / 20;
        const reach = scale * (1 + 0.16 * Math.sin(3 * angle + phase) + 0.1 * Math.sin(2 * angle));
        return [x + 29 * reach * Math.cos(angle), y + 17 * reach * Math.sin(angle)];
      });
    wash.push(outline(shore(1)));
    hatch.push(outline(shore(1.22)), `M${at([x - 13, y - 3])}h14m-6 6h16`);
  }
  for (const point of lattice(land, [44, 30], 8)) {
    if (land.room(point) < 14 || tarns.some((tarn) => distance(point, tarn) < 48)) continue;
    const lot = land.random();
    if (lot < 0.08) {
      paper.push(`M${at(point)}m-12 5 2-7 6-4 7 3 2 8zm17 0 1-4 4-1 3 5z`);
    } else if (lot < 0.65) {
      ink.push(`M${at(point)}v-8m-3 8-2-6m8 6 2-6`);
      hatch.push(`M${at(point)}m-9 3h18m-13 3h8`);
    }
  }
}

/** A wall along every other contour, with hachures down its face. */
function terraces(land: Land, { ink, hatch, wash }: Drawing): void {
  for (const { level, from, to } of land.contours) {
    if (level % 2 !== 0) continue;
    ink.push(lineThrough([from, to]));
    const length = distance(from, to);
    const count = Math.round(length / 4.5);
    const downhill: Point = [((from[1] - to[1]) * 7) / length, ((to[0] - from[0]) * 7) / length];
    for (const tick of range(count)) {
      hatch.push(`M${at(between(from, to, (tick + 0.5) / count))}l${at(downhill)}`);
    }
  }
  for (const point of sites(land, lattice(land, [50, 50], 22), 22, 105)) {
    const cypress = 'c-7-5-4-16 0-23 4 7 7 18 0 23z';
    wash.push(`M${at(point)}m-5 9${cypress}m11 4${cypress}`);
  }
}

/** Columns of basalt under the path, and the sea around them. */
function causeway(land: Land, { paper, wash, ink }: Drawing): void {
  const side = 11;
  const isRock = (point: Point, margin = 0): boolean =>
    land.room(point) - margin < 13 + 16 * land.relief([point[0] * 4, point[1] * 4]) ||
    land.relief(point) > 0.72 - margin / 150;
  for (const [x, y] of lattice(land, [side * Math.sqrt(3), side * 1.5])) {
    if (!isRock([x, y])) continue;
    const corners = range(6).map((corner): Point => [
      x + (side - 1.5) * Math.sin((corner * Math.PI) / 3),
      y + (side - 1.5) * Math.cos((corner * Math.PI) / 3),
    ]);
    (land.random() < 0.22 ? wash : paper).push(outline(corners));
  }
  for (const point of lattice(land, [46, 24], 6)) {
    if (isRock(point, 18) || land.random() < 0.35) continue;
    ink.push(`M${at(point)}m-12 0q4 4 8 0 4 4 8 0 4 4 8 0`);
  }
}

/** A patchwork of plots, each ploughed its own way or left to grass. */
function fields({ size, random, room }: Land, { paper, wash, hatch }: Drawing): void {
  const [across, down] = [50, 40];
  const posts = range(Math.ceil(size[1] / down) + 4).map((row) =>
    range(Math.ceil(size[0] / across) + 3).map((column): Point => [
      (column - 1) * across + 16 * Math.sin(row * 0.8) + random() * 14,
      (row - 2) * down + 18 * Math.sin(column * 0.7) + random() * 11,
    ]),
  );
  for (let y = 1; y < posts.length; y++) {
    for (let x = 1; x < posts[y].length; x++) {
      const fence = [posts[y - 1][x - 1], posts[y - 1][x], posts[y][x], posts[y][x - 1]];
      const middle = between(fence[0], fence[2], 0.5);
      const plot = fence.map((post) => between(post, middle, 0.09));
      const lot = random();
      if (lot < 0.06 || room(middle) < 9) continue;
      (lot < 0.42 ? wash : paper).push(outline(plot));
      if (random() < 0.2) continue;
      const [a, b, c, d] = (x + y) % 2 === 0 ? plot : [...plot.slice(1), plot[0]];
      for (const furrow of range(5)) {
        const [from, to] = [between(a, b, (furrow + 1) / 6), between(d, c, (furrow + 1) / 6)];
        hatch.push(lineThrough([between(from, to, 0.08), between(from, to, 0.92)]));
      }
    }
  }
}

/** Peaks, lit from the left, as large as there is room for. */
function summit(land: Land, { paper, wash, hatch }: Drawing): void {
  const byRoom = lattice(land, [26, 26], 10)
    .map((point) => ({ point, room: Math.min(land.room(point), 44) + land.random() * 6 }))
    .sort((a, b) => b.room - a.room)
    .map(({ point }) => point);
  for (const [x, y] of sites(land, byRoom, 22, 84)) {
    const size = Math.min(land.room([x, y]), 40) * (0.8 + land.random() * 0.3);
    const spot = (right: number, down: number): Point => [x + right * size, y + down * size];
    const [top, foot] = [spot(0, -0.75), spot(1, 0.55)];
    const ridge = [top, spot(0.12, -0.25), spot(-0.08, 0.1), spot(0.18, 0.55)];
    paper.push(outline([...ridge, spot(-1, 0.55), spot(-0.55, -0.12), spot(-0.4, -0.02)]));
    wash.push(outline([...ridge, foot]));
    for (const share of [0.25, 0.45, 0.65, 0.85]) {
      hatch.push(lineThrough([between(top, foot, share), spot(0.1 + share * 0.6, 0.55)]));
    }
  }
}
