import { clamp } from '../../../lib/numbers';
import type { Point } from '../../../platform/gestures/contact';
import { cellCount, type Size } from '../../rules/field';

/** Where the board's top left corner is in its frame, and the side of a cell. All in pixels. */
export interface View extends Point {
  readonly cell: number;
}

/** The board as shown, in cells, and the frame that it is seen through, in pixels. */
export interface Scene {
  readonly board: Size;
  readonly frame: Size;
}

/** A block of columns and rows. `right` and `bottom` are the first ones outside it. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const LARGEST_CELL = 88;
/** A board up to Expert's size always opens whole. A larger one does if its cells are this big. */
const WHOLE = { cells: 30 * 16, cell: 20 };
const PLAYABLE_CELL = 32;

/** Cells under `least` pixels are too small to follow a proof on, and are enlarged `to` this. */
const LEGIBLE = { least: 16, to: 24 };
/** A board with more cells than this has only those near the frame in the DOM. */
const DRAWN_WHOLE = 1600;
const DRAWN_STEP = 4;

export function fittingCell({ board, frame }: Scene): number {
  const exact = Math.min(frame.width / board.width, frame.height / board.height, LARGEST_CELL);
  // Whole pixels keep the cells' edges sharp.
  return Math.max(Math.floor(exact), 1);
}

/** The nearest view in which the board is centred where it fits, and else covers the frame. */
export function held(scene: Scene, view: View): View {
  const cell = clamp(view.cell, fittingCell(scene), LARGEST_CELL);
  const along = (offset: number, side: keyof Size): number => {
    const spare = scene.frame[side] - scene.board[side] * cell;
    return spare >= 0 ? Math.floor(spare / 2) : clamp(offset, spare, 0);
  };
  return { x: along(view.x, 'width'), y: along(view.y, 'height'), cell };
}

export function fitted(scene: Scene): View {
  return held(scene, { x: 0, y: 0, cell: 0 });
}

/** Puts a place on the board, measured in cells, under a point of the frame. */
export function placed(scene: Scene, spot: Point, under: Point, wanted: number): View {
  const { cell } = held(scene, { x: 0, y: 0, cell: wanted });
  return held(scene, { x: under.x - spot.x * cell, y: under.y - spot.y * cell, cell });
}

export function spotUnder(view: View, point: Point): Point {
  return { x: (point.x - view.x) / view.cell, y: (point.y - view.y) / view.cell };
}

export function middleOf({ width, height }: Size): Point {
  return { x: width / 2, y: height / 2 };
}

export function openingView(scene: Scene, start: Point): View {
  const isWhole = cellCount(scene.board) <= WHOLE.cells || fittingCell(scene) >= WHOLE.cell;
  return isWhole ? fitted(scene) : placed(scene, start, middleOf(scene.frame), PLAYABLE_CELL);
}

export function areaOf(spots: readonly Point[]): Area {
  const xs = spots.map(({ x }) => x);
  const ys = spots.map(({ y }) => y);
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs) + 1,
    bottom: Math.max(...ys) + 1,
  };
}

/** The same view if its digits can be read, and else a closer one around an area. */
export function legible(scene: Scene, view: View, { left, top, right, bottom }: Area): View {
  if (view.cell >= LEGIBLE.least) return view;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return placed(scene, middle, middleOf(scene.frame), LEGIBLE.to);
}

/** The least change that brings an area into view, with a cell to spare on each side. */
export function revealing(scene: Scene, view: View, { left, top, right, bottom }: Area): View {
  const { width, height } = scene.frame;
  const room = Math.min(width / (right - left + 2), height / (bottom - top + 2));
  const { cell } = held(scene, { ...view, cell: Math.min(view.cell, Math.floor(room)) });
  return held(scene, {
    x: clamp(view.x, (1 - left) * cell, width - (right + 1) * cell),
    y: clamp(view.y, (1 - top) * cell, height - (bottom + 1) * cell),
    cell,
  });
}

/** The cells to have in the DOM. Its edges move in steps, so that most frames of a pan add none. */
export function drawnArea({ board, frame }: Scene, view: View): Area {
  const spare = cellCount(board) > DRAWN_WHOLE ? 0 : Infinity;
  const first = spotUnder(view, { x: 0, y: 0 });
  const last = spotUnder(view, { x: frame.width, y: frame.height });
  const before = (at: number): number => (Math.floor((at - 1) / DRAWN_STEP) - spare) * DRAWN_STEP;
  const after = (at: number): number => (Math.ceil((at + 1) / DRAWN_STEP) + spare) * DRAWN_STEP;
  return {
    left: Math.max(before(first.x), 0),
    top: Math.max(before(first.y), 0),
    right: Math.min(after(last.x), board.width),
    bottom: Math.min(after(last.y), board.height),
  };
}
