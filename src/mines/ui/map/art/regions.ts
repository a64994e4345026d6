import { range } from '../../../../lib/numbers';
import { distance, type Point } from '../course';
import { drawPool, lattice, sites, strew, type Drawing, type Land } from './land';
import { at, between, circle, lineThrough, outline } from './pen';

/** Groves of fruit trees in rows, with grass between them. */
export function orchard(land: Land, { wash, ink, hatch, things }: Drawing): void {
  for (const point of lattice(land, [30, 27], 1.5)) {
    const [x, y] = point;
    if (land.room(point) < 17) continue;
    if (land.relief([y * 2.4, x * 2.4]) + land.random() * 0.15 > 0.05) {
      const radius = 7 + Math.round(land.random() * 2);
      wash.push(circle([x, y - 3], radius));
      ink.push(`M${at([x, y - 2])}v13m0-9 3-3`);
      hatch.push(`M${at([x - 3, y + 11])}h10`);
    } else if (land.random() < 0.06) {
      things.push({ id: land.random() < 0.4 ? 'hive' : 'flower', point });
    } else if (land.random() < 0.25) {
      hatch.push(`M${at(point)}l-2-5m5 5 2-5`);
    }
  }
}

/** Tarns, boulders and tufts of heather. */
export function moor(land: Land, drawing: Drawing): void {
  const { paper, ink, hatch, things } = drawing;
  const tarns = sites(land, lattice(land, [40, 40], 18), 36, 210);
  for (const tarn of tarns) drawPool(land, drawing, tarn);
  for (const point of lattice(land, [44, 30], 8)) {
    if (land.room(point) < 14 || tarns.some((tarn) => distance(point, tarn) < 48)) continue;
    const lot = land.random();
    if (lot < 0.08) {
      paper.push(`M${at(point)}m-12 5 2-7 6-4 7 3 2 8zm17 0 1-4 4-1 3 5z`);
    } else if (lot < 0.2) {
      things.push({ id: lot < 0.1 ? 'sheep' : 'heather', point });
    } else if (lot < 0.7) {
      ink.push(`M${at(point)}v-8m-3 8-2-6m8 6 2-6`);
      hatch.push(`M${at(point)}m-9 3h18m-13 3h8`);
    }
  }
}

/** A wall along every other contour, with hachures down its face. */
export function terraces(land: Land, { ink, hatch, wash }: Drawing): void {
  for (const { level, from, to } of land.contours) {
    if (level % 2 !== 0 || land.offLandmarks(from) < 4) continue;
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
export function causeway(land: Land, { paper, wash, ink, things }: Drawing): void {
  const side = 11;
  const isRock = (point: Point, margin = 0): boolean =>
    land.offPath(point) - margin < 13 + 16 * land.relief([point[0] * 4, point[1] * 4]) ||
    land.relief(point) > 0.72 - margin / 150;
  for (const [x, y] of lattice(land, [side * Math.sqrt(3), side * 1.5])) {
    if (!isRock([x, y]) || land.offLandmarks([x, y]) < 6) continue;
    const corners = range(6).map((corner): Point => [
      x + (side - 1.5) * Math.sin((corner * Math.PI) / 3),
      y + (side - 1.5) * Math.cos((corner * Math.PI) / 3),
    ]);
    (land.random() < 0.22 ? wash : paper).push(outline(corners));
  }
  for (const point of lattice(land, [46, 24], 6)) {
    if (isRock(point, 18) || land.offLandmarks(point) < 10 || land.random() < 0.35) continue;
    if (land.random() < 0.05 && !isRock(point, 28)) things.push({ id: 'boat', point });
    else ink.push(`M${at(point)}m-12 0q4 4 8 0 4 4 8 0 4 4 8 0`);
  }
}

/** A patchwork of plots, each ploughed its own way or left to grass. */
export function fields(
  { size, random, room, offLandmarks }: Land,
  { paper, wash, hatch, things }: Drawing,
): void {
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
      if (lot < 0.06 || room(middle) < 9 || offLandmarks(middle) < 20) continue;
      (lot < 0.42 ? wash : paper).push(outline(plot));
      if (random() < 0.2) {
        if (lot > 0.6 && room(middle) > 18) things.push({ id: 'haystack', point: middle });
        continue;
      }
      const [a, b, c, d] = (x + y) % 2 === 0 ? plot : [...plot.slice(1), plot[0]];
      for (const furrow of range(5)) {
        const [from, to] = [between(a, b, (furrow + 1) / 6), between(d, c, (furrow + 1) / 6)];
        hatch.push(lineThrough([between(from, to, 0.08), between(from, to, 0.92)]));
      }
    }
  }
}

/** Peaks, lit from the left, as large as there is room for. */
export function summit(land: Land, drawing: Drawing): void {
  const { paper, wash, hatch } = drawing;
  strew(land, drawing, 'cloud', lattice(land, [170, 190], 60), 22, 120);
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
