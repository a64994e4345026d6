/** Where the cells of a field lie on screen. Lengths are in cell widths, from the top left corner. */
import { clamp, range } from '../../../lib/numbers';
import type { Point } from '../../../platform/gestures/contact';
import { cellCount, centreOf, type Cell, type Field, type Size } from '../../rules/field';

/** The room around a field's cells, and what stands in it. */
export interface Surround {
  readonly margin: Box;
  /** The middle of each total's tag, in the order of the totals. */
  readonly tags: readonly Point[];
}

const NO_SURROUND: Surround = { margin: { left: 0, top: 0, right: 0, bottom: 0 }, tags: [] };

/** A field as it is shown. Its size is that of the box around it, margin included. */
export interface Geometry extends Size, Surround {
  readonly field: Field;
  readonly isHex: boolean;
  /** Whether the field's rows are shown as columns. */
  readonly turned: boolean;
  readonly columns: number;
  readonly rows: number;
  readonly cellHeight: number;
  /** From one row to the next. Rows of hexagons interlock, so it is less than a cell's height. */
  readonly rowHeight: number;
  /** How far odd rows lie to the right. */
  readonly stagger: number;
  readonly holes: ReadonlySet<Cell>;
}

/** A column and a row, as shown. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A block of columns and rows. `right` and `bottom` are the first ones outside it. */
export type Area = Box;

/** Hexagons cannot be turned: their tops would be flat. */
export function geometryOf(field: Field, turn = false, { margin, tags } = NO_SURROUND): Geometry {
  const isHex = field.grid === 'hex';
  const turned = turn && !isHex;
  const [columns, rows] = turned ? [field.height, field.width] : [field.width, field.height];
  const [cellHeight, rowHeight] = isHex ? [2 / Math.sqrt(3), Math.sqrt(3) / 2] : [1, 1];
  const stagger = isHex && rows > 1 ? 0.5 : 0;
  const width = margin.left + columns + stagger + margin.right;
  const height = margin.top + (rows - 1) * rowHeight + cellHeight + margin.bottom;
  const holes = new Set(field.holes);
  const lengths = { cellHeight, rowHeight, stagger, width, height };
  return { field, isHex, turned, columns, rows, ...lengths, holes, margin, tags };
}

/** The cell that is shown in a column and a row, unless that is a hole or off the board. */
export function cellIn(geometry: Geometry, column: number, row: number): Cell | undefined {
  const { columns, rows, turned, holes } = geometry;
  if (column < 0 || row < 0 || column >= columns || row >= rows) return undefined;
  const cell = turned ? column * rows + row : row * columns + column;
  return holes.has(cell) ? undefined : cell;
}

export function spotOf({ field, turned }: Geometry, cell: Cell): Spot {
  const x = cell % field.width;
  const y = (cell - x) / field.width;
  return turned ? { column: y, row: x } : { column: x, row: y };
}

/** Given a total's id in place of a cell, it is the middle of that total's tag. */
export function middleOfCell(geometry: Geometry, cell: Cell): Point {
  const { field, turned, cellHeight, margin, tags } = geometry;
  if (cell >= cellCount(field)) return tags[cell - cellCount(field)];
  const [x, y] = centreOf(field, cell);
  return {
    x: margin.left + (turned ? y : x) + 0.5,
    y: margin.top + (turned ? x : y) + cellHeight / 2,
  };
}

/** The least box that holds these cells, of which there must be some. */
export function boxAround(geometry: Geometry, cells: readonly Cell[]): Box {
  const middles = cells.map((cell) => middleOfCell(geometry, cell));
  const xs = middles.map(({ x }) => x);
  const ys = middles.map(({ y }) => y);
  return {
    left: Math.min(...xs) - 0.5,
    top: Math.min(...ys) - geometry.cellHeight / 2,
    right: Math.max(...xs) + 0.5,
    bottom: Math.max(...ys) + geometry.cellHeight / 2,
  };
}

/** A cell's corners from its middle, clockwise from the lower left, in its own width and height. */
export function cornersOf({ isHex }: Geometry): readonly Point[] {
  return isHex ? HEXAGON : SQUARE;
}

const corner = (x: number, y: number): Point => ({ x: x / 2, y: y / 2 });
const SQUARE = [corner(-1, 1), corner(-1, -1), corner(1, -1), corner(1, 1)];
const HEXAGON = [
  corner(-1, 0.5),
  corner(-1, -0.5),
  corner(0, -1),
  corner(1, -0.5),
  corner(1, 0.5),
  corner(0, 1),
];

/** The cell whose outline holds a point, if any. */
export function cellUnder(geometry: Geometry, point: Point): Cell | undefined {
  const { isHex, rowHeight, cellHeight, margin } = geometry;
  const [x, y] = [point.x - margin.left, point.y - margin.top];
  const row = Math.floor(y / rowHeight);
  if (!isHex) return cellIn(geometry, Math.floor(x), row);
  // The tips of the row above reach into this one. A point belongs to the nearer middle.
  const [upper, lower] = [row - 1, row].map((each) => {
    const shift = Math.abs(each % 2) / 2;
    const column = Math.floor(x - shift);
    const away = Math.hypot(x - (column + shift + 0.5), y - (each * rowHeight + cellHeight / 2));
    return { column, row: each, away };
  });
  const nearest = upper.away < lower.away ? upper : lower;
  return cellIn(geometry, nearest.column, nearest.row);
}

/** The columns and rows of every cell that reaches into a box. */
export function areaUnder(geometry: Geometry, { left, top, right, bottom }: Box): Area {
  const { columns, rows, rowHeight, cellHeight, stagger, margin } = geometry;
  return {
    left: clamp(Math.floor(left - margin.left - stagger), 0, columns),
    top: clamp(Math.floor((top - margin.top - (cellHeight - rowHeight)) / rowHeight), 0, rows),
    right: clamp(Math.ceil(right - margin.left), 0, columns),
    bottom: clamp(Math.ceil((bottom - margin.top) / rowHeight), 0, rows),
  };
}

/** A box that holds every cell of an area. */
export function boxOfArea(geometry: Geometry, { left, top, right, bottom }: Area): Box {
  const { rowHeight, cellHeight, stagger, margin } = geometry;
  return {
    left: margin.left + left,
    top: margin.top + top * rowHeight,
    right: margin.left + right + stagger,
    bottom: margin.top + (bottom - 1) * rowHeight + cellHeight,
  };
}

/** The cells of an area, a list for each row that has any. */
export function rowsIn(geometry: Geometry, { left, top, right, bottom }: Area): Cell[][] {
  const columns = range(right - left);
  return range(bottom - top)
    .map((row) => columns.map((column) => cellIn(geometry, left + column, top + row)))
    .map((cells) => cells.filter((cell) => cell !== undefined))
    .filter((cells) => cells.length > 0);
}

/**
 * Where the cursor goes from a cell, so many cells across and rows down, stopping at the edge. It
 * jumps the holes in a row, and takes the nearest cell of another row, so every cell can be reached.
 */
export function stepFrom(geometry: Geometry, cell: Cell, across: number, down: number): Cell {
  const { column, row } = spotOf(geometry, cell);
  const rows = rowsIn(geometry, {
    left: 0,
    top: 0,
    right: geometry.columns,
    bottom: geometry.rows,
  });
  const here = rows.findLastIndex(([first]) => spotOf(geometry, first).row <= row);
  const cells = rows[clamp(here + down, 0, rows.length - 1)];
  const gaps = cells.map((each) => Math.abs(spotOf(geometry, each).column - column));
  return cells[clamp(gaps.indexOf(Math.min(...gaps)) + across, 0, cells.length - 1)];
}
