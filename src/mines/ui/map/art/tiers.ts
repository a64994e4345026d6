import { range } from '../../../../lib/numbers';
import { distance } from '../course';
import { drawPool, lattice, sites, strew, type Drawing, type Land } from './land';
import { at } from './pen';

/** Copses of oak, with sheep and flowers in the grass between them. */
export function meadow(land: Land, drawing: Drawing): void {
  const isWooded = ([x, y]: readonly number[]): boolean => land.relief([x * 3, y * 3]) > 0.34;
  strew(land, drawing, 'oak', lattice(land, [34, 30], 7).filter(isWooded), 24, 30);
  strew(land, drawing, 'sheep', lattice(land, [130, 110], 44), 18, 36);
  strew(land, drawing, 'flower', lattice(land, [112, 92], 40), 14, 36);
  for (const point of lattice(land, [30, 24], 9)) {
    if (land.random() < 0.5 || land.room(point) < 10) continue;
    drawing.hatch.push(`M${at(point)}v-7m-2 7q0-3-3-5m7 5q0-3 3-5`);
  }
}

/** Pools, bulrushes, and the ruled tufts that are a survey's sign for wet ground. */
export function marsh(land: Land, drawing: Drawing): void {
  const pools = sites(land, lattice(land, [30, 30], 12), 32, 120);
  for (const pool of pools) drawPool(land, drawing, pool, Math.min(land.room(pool), 52) / 33);
  const dry = (points: ReturnType<typeof lattice>): typeof points =>
    points.filter((point) => pools.every((pool) => distance(point, pool) > 44));
  strew(land, drawing, 'bulrush', dry(lattice(land, [58, 50], 20)), 18, 34);
  for (const point of dry(lattice(land, [40, 24], 8))) {
    if (land.random() < 0.45 || land.room(point) < 13) continue;
    drawing.hatch.push(`M${at(point)}m-11 0h22m-17 4h12m-6-4v-5m-4 5-1-4m9 4 1-4`);
  }
}

/** Dunes that lean with the wind, and stippled sand. */
export function dunes(land: Land, drawing: Drawing): void {
  strew(land, drawing, 'dune', lattice(land, [44, 34], 16), 30, 88);
  strew(land, drawing, 'palm', lattice(land, [130, 110], 50), 22, 48);
  strew(land, drawing, 'agave', lattice(land, [90, 80], 34), 14, 44);
  for (const { level, from } of land.contours) {
    if (level % 2 !== 0 || land.room(from) < 4) continue;
    const grains = range(2).map(() =>
      at([from[0] + land.random() * 9, from[1] + land.random() * 12]),
    );
    drawing.ink.push(...grains.map((grain) => `M${grain}h.1`));
  }
}

/** Crags along the high contours, and pine woods below them. */
export function ridge(land: Land, drawing: Drawing): void {
  const isWooded = ([x, y]: readonly number[]): boolean => land.relief([x * 2.6, y * 2.6]) < 0.05;
  strew(land, drawing, 'pine', lattice(land, [28, 27], 5).filter(isWooded), 19, 22);
  strew(land, drawing, 'boulders', lattice(land, [84, 70], 30), 17, 34);
  for (const { level, from, to } of land.contours) {
    if (level % 4 !== 0 || land.room(from) < 8) continue;
    const reach = 0.5 + land.random() * 0.7;
    const downhill = at([(from[1] - to[1]) * reach, (to[0] - from[0]) * reach]);
    drawing.hatch.push(`M${at(from)}l${downhill}`);
  }
}
