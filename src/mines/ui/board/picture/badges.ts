import { clamp } from '../../../../lib/numbers';
import { gap, type Point } from '../../../../platform/gestures/contact';
import type { Picture } from '../../../coach/picture';
import { neighbours, type Cell, type Size } from '../../../rules/field';
import type { Face } from '../../../rules/visible';
import { middleOfCell, type Geometry } from '../geometry';
import { hasSymbol, type Mark } from '../marks';
import { inward, outerEdges } from './outline';

/** A label for a group of cells. Its size is in cell widths. */
export interface Badge extends Size {
  readonly cells: readonly Cell[];
  /** Cells that it would seem to be about, and is not. */
  readonly shunned?: readonly Cell[];
  /** Where it was in the last picture. It moves only for a good reason. */
  readonly was?: Point;
}

/** Something in the picture that a badge should not cover, and how much that matters. */
export interface Obstacle extends Point, Size {
  readonly weight: number;
}

/** What lies under the badges. */
interface Ground {
  readonly picture: Picture;
  readonly marks: ReadonlyMap<Cell, Mark>;
  readonly faces: readonly Face[];
  readonly geometry: Geometry;
  readonly hasOdds: boolean;
}

/** How far outside its group's edge the middle of a badge may lie, as a share of its own size. */
const OFFSETS = [0.45, 0.15, -0.2];
/** How far along that edge, likewise. */
const SLIDES = [0, -0.3, 0.3];
const SHIFTS = OFFSETS.flatMap((offset) => SLIDES.map((slide) => ({ offset, slide })));
const BADGE_WEIGHT = 30;
const MOVE_COST = 0.8;
const SHUNNED_COST = 2.5;

/** A badge had better cover plain turf than a number, and a number than a part of the picture. */
export function obstaclesIn(ground: Ground, inPlay: ReadonlySet<Cell>): Obstacle[] {
  const { picture, marks, faces, geometry, hasOdds } = ground;
  const grouped = (picture.groups ?? []).flatMap(({ cells }) => cells);
  const near = new Set(grouped.flatMap((cell) => [cell, ...neighbours(geometry.field, cell)]));
  const tags = geometry.tags.map((tag) => ({ ...tag, width: 0.85, height: 0.85, weight: 20 }));
  const cells = [...near].flatMap((cell) => {
    const mark = marks.get(cell);
    const isBare = (faces[cell] === 'hidden' && !hasOdds) || faces[cell] === 0;
    const isMarked = mark === 'clues' || hasSymbol(mark);
    const matters = isMarked || (!isBare && inPlay.has(cell));
    const weight = matters ? 20 : inPlay.has(cell) ? 4 : Number(!isBare);
    const whole = { ...middleOfCell(geometry, cell), width: 0.85, height: 0.85, weight };
    // A mark can lose its rim and still be read, but not its middle.
    const middle = { ...whole, width: 0.5, height: 0.5, weight: 100 };
    return isMarked && inPlay.has(cell) ? [whole, middle] : whole;
  });
  return [...cells, ...tags];
}

function overlap(one: Point & Size, other: Point & Size): number {
  const along = (axis: keyof Point, side: keyof Size): number =>
    clamp(
      (one[side] + other[side]) / 2 - Math.abs(one[axis] - other[axis]),
      0,
      Math.min(one[side], other[side]),
    );
  return along('x', 'width') * along('y', 'height');
}

/** The middle of each badge: on its group's outline, where it hides the least. */
export function placeBadges(
  geometry: Geometry,
  badges: readonly Badge[],
  obstacles: readonly Obstacle[],
): Point[] {
  const taken = [...obstacles];
  return badges.map(({ cells, shunned = [], was, width, height }, index) => {
    // On a cell that another group has too, it could be taken for that group's.
    const rivals = badges
      .flatMap((other, at) => (at === index ? [] : other.cells))
      .map((cell) => ({ ...middleOfCell(geometry, cell), width: 1.4, height: 1.4, weight: 2 }));
    const avoided = [...taken, ...rivals];
    const places = outerEdges(geometry, cells).flatMap((edge) =>
      SHIFTS.map(({ offset, slide }) => {
        const [{ from, to }, { x, y }] = [edge, inward(edge)];
        const place = {
          x: clamp(
            (from.x + to.x) / 2 - (x * offset + y * slide) * width,
            width / 2,
            geometry.width - width / 2,
          ),
          y: clamp(
            (from.y + to.y) / 2 - (y * offset - x * slide) * height,
            height / 2,
            geometry.height - height / 2,
          ),
          width,
          height,
        };
        const hidden = avoided.map((each) => each.weight * overlap(place, each));
        const moved = was ? Math.min(gap(was, place), 1) * MOVE_COST : 0;
        // A badge is wide, so it lies best along a level edge, and at its middle.
        const side =
          Math.abs(x) / 10 + Math.abs(slide) + (shunned.includes(edge.cell) ? SHUNNED_COST : 0);
        return { place, cost: hidden.reduce((sum, next) => sum + next, side + moved) };
      }),
    );
    const { place } = places.reduce((best, next) => (next.cost < best.cost ? next : best));
    taken.push({ ...place, weight: BADGE_WEIGHT });
    return place;
  });
}
