import type { Point } from '../../../../platform/gestures/contact';
import type { Cell } from '../../../rules/field';
import { cornersOf, middleOfCell, type Geometry } from '../geometry';

/** One side of a cell, clockwise. */
export interface Edge {
  readonly cell: Cell;
  readonly from: Point;
  readonly to: Point;
}

const keyOf = ({ x, y }: Point): string => `${Math.round(x * 100)} ${Math.round(y * 100)}`;

/** The sides of some cells that do not lie between two of them. */
export function outerEdges(geometry: Geometry, cells: readonly Cell[]): Edge[] {
  const edges = cells.flatMap((cell) => {
    const { x, y } = middleOfCell(geometry, cell);
    const corners = cornersOf(geometry).map((corner) => ({
      x: x + corner.x,
      y: y + corner.y * geometry.cellHeight,
    }));
    return corners.map((from, index) => ({
      cell,
      from,
      to: corners[(index + 1) % corners.length],
    }));
  });
  const all = new Set(edges.map(({ from, to }) => `${keyOf(from)},${keyOf(to)}`));
  return edges.filter(({ from, to }) => !all.has(`${keyOf(to)},${keyOf(from)}`));
}

/** The unit vector from an edge into its cell. */
export function inward({ from, to }: Edge): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
}

/** The closed lines around some cells, drawn `inset` cell widths inside their edges. */
export function loopsAround(geometry: Geometry, cells: readonly Cell[], inset: number): Point[][] {
  const left = new Set(outerEdges(geometry, cells));
  const starting = new Map<string, Edge[]>();
  for (const edge of left) {
    starting.set(keyOf(edge.from), [...(starting.get(keyOf(edge.from)) ?? []), edge]);
  }
  const loops: Point[][] = [];
  for (let edge of left) {
    const loop: Point[] = [];
    while (left.delete(edge)) {
      const choices = starting.get(keyOf(edge.to))!;
      // Where two squares meet at a corner, each keeps its own line.
      const next = choices.find(({ cell }) => cell === edge.cell) ?? choices[0];
      const [one, other] = [inward(edge), inward(next)];
      const mitre = inset / (1 + one.x * other.x + one.y * other.y);
      loop.push({
        x: edge.to.x + (one.x + other.x) * mitre,
        y: edge.to.y + (one.y + other.y) * mitre,
      });
      edge = next;
    }
    loops.push(loop);
  }
  return loops;
}

/** Those lines as the data of an SVG path. */
export function outlinePath(geometry: Geometry, cells: readonly Cell[], inset: number): string {
  return loopsAround(geometry, cells, inset)
    .map((loop) => `M${loop.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}z`)
    .join('');
}

/** The SVG transform to the middle of a cell. */
export function placeOf(geometry: Geometry, cell: Cell): string {
  const { x, y } = middleOfCell(geometry, cell);
  return `translate(${x} ${y})`;
}
