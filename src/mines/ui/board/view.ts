import * as v from 'valibot';
import { clamp } from '../../../lib/numbers';
import { gap, type Point } from '../../../platform/gestures/contact';
import { cellCount, type Cell, type Size } from '../../rules/field';
import { areaUnder, boxAround, boxOfArea, middleOfCell } from './geometry';
import type { Area, Box, Geometry } from './geometry';

/** Where the board's top left corner is in its frame, and the width of a cell. All in pixels. */
export interface View extends Point {
  readonly cell: number;
}

/** The board as shown, in cell widths, and the frame that it is seen through, in pixels. */
export interface Scene {
  readonly board: Size;
  readonly frame: Size;
  /** The cell size past which a board does not grow to fill its frame. */
  readonly largest?: number;
  /** Where the board's corner stays if it can. Without it, a board that fits is centred. */
  readonly rest?: Point;
}

export interface Focus {
  /** The cells of a beat, those that matter most first. */
  readonly cells: readonly Cell[];
  /** Those of the whole argument that it is part of. */
  readonly argument: readonly Cell[];
}

/** In pixels, the sizes that a player can choose. A board may be smaller, so as to be whole. */
export const CELL_RANGE = { min: 16, max: 88 };
export const cellSizeSchema = v.pipe(v.number(), v.minValue(1), v.maxValue(CELL_RANGE.max));

/** A board up to Expert's size always opens whole. A larger one does if its cells are this big. */
const WHOLE = { cells: 30 * 16, cell: 20 };
const PLAYABLE_CELL = 32;

/** A board whose cells are `small` when it is whole can be switched to `comfortable` ones. */
export const THUMB_CELL = { small: 30, comfortable: 40 };
/** A sheet cuts a board short rather than make its cells smaller than this. */
export const READABLE_CELL = 20;

/** Cells under `least` pixels are too small to read odds on, and are enlarged `to` this. */
const LEGIBLE = { least: 16, to: 24 };
/** A board with more cells than this has only those near the frame in the DOM. */
const DRAWN_WHOLE = 1600;
const DRAWN_STEP = 4;
/** A board of up to this many canvas pixels, 32 MB, is painted whole, so that a pan paints nothing. */
const PAINTED_WHOLE = 8_000_000;
/** A larger one is painted this far beyond the frame, so that most frames of a pan paint nothing. */
const PAINTED_MARGIN = 192;
/** iOS leaves a canvas blank if it has more than 4096² pixels. This leaves room for the rim. */
export const MOST_CANVAS_PIXELS = 16_000_000;

/** The largest cell at which the whole board is in its frame. */
export function fillingCell({ board, frame }: Scene): number {
  const exact = Math.min(frame.width / board.width, frame.height / board.height, CELL_RANGE.max);
  // Whole pixels keep the cells' edges sharp.
  return Math.max(Math.floor(exact), 1);
}

export function fittingCell(scene: Scene): number {
  return Math.min(fillingCell(scene), scene.largest ?? Infinity);
}

/** The nearest view in which the board is centred where it fits, and else covers the frame. */
export function held(scene: Scene, view: View): View {
  const cell = clamp(view.cell, fittingCell(scene), CELL_RANGE.max);
  const along = (axis: keyof Point, side: keyof Size): number => {
    const spare = scene.frame[side] - scene.board[side] * cell;
    const rest = scene.rest?.[axis];
    if (spare < 0) return clamp(view[axis], spare, Math.max(rest ?? 0, 0));
    return clamp(rest ?? Math.floor(spare / 2), 0, spare);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), cell };
}

export function fitted(scene: Scene): View {
  return held(scene, { x: 0, y: 0, cell: 0 });
}

/** Puts a place on the board, measured in cells, under a point of the frame. */
export function placed(scene: Scene, place: Point, under: Point, wanted: number): View {
  const { cell } = held(scene, { x: 0, y: 0, cell: wanted });
  return held(scene, { x: under.x - place.x * cell, y: under.y - place.y * cell, cell });
}

export function placeUnder(view: View, point: Point): Point {
  return { x: (point.x - view.x) / view.cell, y: (point.y - view.y) / view.cell };
}

export function middleOf({ width, height }: Size): Point {
  return { x: width / 2, y: height / 2 };
}

export function openingView(scene: Scene, start: Point): View {
  const isWhole = cellCount(scene.board) <= WHOLE.cells || fillingCell(scene) >= WHOLE.cell;
  return isWhole ? fitted(scene) : placed(scene, start, middleOf(scene.frame), PLAYABLE_CELL);
}

/** The same view if its digits can be read, and else a closer one around a box. */
export function legible(scene: Scene, view: View, { left, top, right, bottom }: Box): View {
  if (view.cell >= LEGIBLE.least) return view;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return placed(scene, middle, middleOf(scene.frame), LEGIBLE.to);
}

/** The largest cell at which a box fits the frame, with `margin` cells to spare on each side. */
export function roomFor(
  { frame }: Scene,
  { left, top, right, bottom }: Box,
  margin: number,
): number {
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  return Math.floor(Math.min(frame.width / width, frame.height / height));
}

/** The box of the first cell, and of as many others as fit beside it at a size, the nearest first. */
export function boxThatFits(
  geometry: Geometry,
  scene: Scene,
  cells: readonly Cell[],
  cell: number,
): Box {
  const all = boxAround(geometry, cells);
  if (roomFor(scene, all, 1) >= cell) return all;
  const away = (other: Cell): number =>
    gap(middleOfCell(geometry, cells[0]), middleOfCell(geometry, other));
  const kept = [cells[0]];
  for (const other of cells.toSorted((one, other) => away(one) - away(other))) {
    if (roomFor(scene, boxAround(geometry, [...kept, other]), 1) >= cell) kept.push(other);
  }
  return boxAround(geometry, kept);
}

/** The least change that brings a box into view, with a cell to spare on each side. */
export function revealing(scene: Scene, view: View, box: Box): View {
  const { left, top, right, bottom } = box;
  const { width, height } = scene.frame;
  const { cell } = held(scene, { ...view, cell: Math.min(view.cell, roomFor(scene, box, 1)) });
  return held(scene, {
    x: clamp(view.x, (1 - left) * cell, width - (right + 1) * cell),
    y: clamp(view.y, (1 - top) * cell, height - (bottom + 1) * cell),
    cell,
  });
}

/** The cells that are in the frame, or within `margin` pixels of it. */
export function areaInView(geometry: Geometry, frame: Size, view: View, margin = 0): Area {
  const first = placeUnder(view, { x: -margin, y: -margin });
  const last = placeUnder(view, { x: frame.width + margin, y: frame.height + margin });
  return areaUnder(geometry, { left: first.x, top: first.y, right: last.x, bottom: last.y });
}

/** The cells to have in the DOM. Its edges move in steps, so that most frames of a pan add none. */
export function drawnArea(geometry: Geometry, frame: Size, view: View): Area {
  const margin = cellCount(geometry.field) > DRAWN_WHOLE ? view.cell : Infinity;
  const { left, top, right, bottom } = areaInView(geometry, frame, view, margin);
  const before = (at: number): number => Math.floor(at / DRAWN_STEP) * DRAWN_STEP;
  const after = (at: number): number => Math.ceil(at / DRAWN_STEP) * DRAWN_STEP;
  return {
    left: before(left),
    top: before(top),
    right: Math.min(after(right), geometry.columns),
    bottom: Math.min(after(bottom), geometry.rows),
  };
}

/** The cells to have on a canvas with `ratio` of its pixels to one of the page's. */
export function paintedArea(geometry: Geometry, frame: Size, view: View, ratio: number): Area {
  const pixelsOf = (area: Area): number => pixelsIn(geometry, area, view.cell * ratio);
  const whole = areaInView(geometry, frame, view, Infinity);
  if (cellCount(geometry.field) <= DRAWN_WHOLE && pixelsOf(whole) <= PAINTED_WHOLE) return whole;
  const roomy = areaInView(geometry, frame, view, PAINTED_MARGIN);
  return pixelsOf(roomy) <= MOST_CANVAS_PIXELS ? roomy : areaInView(geometry, frame, view);
}

export function pixelsIn(geometry: Geometry, area: Area, cell: number): number {
  const { left, top, right, bottom } = boxOfArea(geometry, area);
  return (right - left) * (bottom - top) * cell ** 2;
}
