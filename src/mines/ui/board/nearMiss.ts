import { range } from '../../../lib/numbers';
import type { Point } from '../../../platform/gestures/contact';
import type { Cell } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { cellUnder, type Geometry } from './geometry';

/** All that a near miss is judged by. None of it is more than the player can see or work out. */
export interface Sight {
  readonly geometry: Geometry;
  /** The width of a cell, in pixels. */
  readonly cell: number;
  readonly faces: readonly Face[];
  /** See `provenCells`. */
  readonly proven: ReadonlySet<Cell>;
}

/** How near a border counts, in pixels. A tiny cell keeps most of itself, so that it can be dug. */
const REACH = { pixels: 4, share: 1 / 6 };
/** Twelve directions cross each side of a square, and of a hexagon, at a right angle. */
const DIRECTIONS = range(12).map((step) => (step * Math.PI) / 6);

/** The proven cell that a touch on an unproven one has only just missed. `place` is in cells. */
export function nearlyHit(
  { geometry, cell, faces, proven }: Sight,
  place: Point,
): Cell | undefined {
  const hit = cellUnder(geometry, place);
  if (hit === undefined || faces[hit] !== 'hidden' || proven.has(hit)) return undefined;
  const reach = Math.min(REACH.pixels / cell, REACH.share);
  const around = (distance: number): (Cell | undefined)[] =>
    DIRECTIONS.map((angle) =>
      cellUnder(geometry, {
        x: place.x + distance * Math.cos(angle),
        y: place.y + distance * Math.sin(angle),
      }),
    );
  // The nearer ring is first, for a corner that has two such cells.
  return [reach / 2, reach]
    .flatMap(around)
    .find((near) => near !== undefined && faces[near] === 'hidden' && proven.has(near));
}
