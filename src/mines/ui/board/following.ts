/** Where the view goes for a beat. */
import { clamp } from '../../../lib/numbers';
import type { Cell } from '../../rules/field';
import { boxAround, type Box, type Geometry } from './geometry';
import { fittingCell, middleOf, placed, roomFor } from './view';
import type { Focus, Scene, View } from './view';

/** In pixels. A picture cannot be read on cells under the least, and gains nothing past the most. */
const BEAT_CELL = { least: 28, most: 44 };
/** Room for a badge beside the cells, in cells. */
const MARGIN = 1;

/**
 * One size of cell for a whole argument. A board that can be read whole stays whole, and a player who
 * has zoomed in to `ownCell` stays there as far as the argument fits.
 */
export function followingCell(
  geometry: Geometry,
  scene: Scene,
  { argument }: Focus,
  ownCell?: number,
): number {
  const { least, most } = BEAT_CELL;
  const current = ownCell ?? fittingCell(scene);
  if (argument.length === 0) return Math.max(current, least);
  const box = boxAround(geometry, argument);
  return current >= least
    ? clamp(roomFor(scene, box, 0), least, current)
    : clamp(roomFor(scene, box, MARGIN), least, most);
}

/** The nearest view that holds as many of the cells as it can, and then of the whole argument. */
export function following(
  geometry: Geometry,
  scene: Scene,
  view: View,
  { cells, argument }: Focus,
  cell: number,
): View {
  const first = cells.at(0) ?? argument.at(0);
  if (first === undefined) return placed(scene, middleOf(scene.board), middleOf(scene.frame), cell);
  const grown = (start: Box, more: readonly Cell[], margin: number): Box =>
    more.reduce((box, next) => {
      const wider = joined(box, boxAround(geometry, [next]));
      return roomFor(scene, wider, margin) >= cell ? wider : box;
    }, start);
  const own = grown(boxAround(geometry, [first]), cells, 0);
  if (view.cell === cell && isInView(scene, view, own)) return view;
  const { left, top, right, bottom } = grown(own, argument, MARGIN / 2);
  return placed(
    scene,
    { x: (left + right) / 2, y: (top + bottom) / 2 },
    middleOf(scene.frame),
    cell,
  );
}

function joined(one: Box, other: Box): Box {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

/** With half the margin around it, as far as the board reaches. */
function isInView({ board, frame }: Scene, { x, y, cell }: View, box: Box): boolean {
  const spare = MARGIN / 2;
  return (
    x + Math.max(box.left - spare, 0) * cell >= 0 &&
    y + Math.max(box.top - spare, 0) * cell >= 0 &&
    x + Math.min(box.right + spare, board.width) * cell <= frame.width &&
    y + Math.min(box.bottom + spare, board.height) * cell <= frame.height
  );
}
