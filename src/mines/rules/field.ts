import { range } from '../../lib/numbers';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A cell's place in reading order: `y * width + x`. */
export type Cell = number;

/** Some cells, and who touches whom. */
export interface Field extends Size {
  /** Squares, if absent. Hexagons have pointed tops, and odd rows lie half a cell to the right. */
  readonly grid?: 'square' | 'hex';
  /** Places that have no cell, in reading order. */
  readonly holes?: readonly Cell[];
}

/** A set of cells, and the number of mines in it. A cell's number and a total are both clues. */
export interface Clue {
  readonly cells: readonly Cell[];
  readonly mines: number;
}

export const MAX_SIDE = 100;

/** The field alone, of something that holds more. */
export function fieldOf({ width, height, grid, holes }: Field): Field {
  return { width, height, ...(grid && { grid }), ...(holes && { holes }) };
}

/** Holes are counted, so this is the length of an array that has an entry for each cell. */
export function cellCount({ width, height }: Size): number {
  return width * height;
}

export function cellAt({ width }: Size, x: number, y: number): Cell {
  return y * width + x;
}

export function coordinates({ width }: Size, cell: Cell): [x: number, y: number] {
  return [cell % width, Math.floor(cell / width)];
}

/** A flood asks this of every neighbour, so it searches the holes by halves. */
export function isHole({ holes = [] }: Field, cell: Cell): boolean {
  let low = 0;
  for (let high = holes.length; low < high;) {
    const middle = (low + high) >> 1;
    if (holes[middle] < cell) low = middle + 1;
    else high = middle;
  }
  return holes[low] === cell;
}

/** Every cell that is not a hole, in reading order. */
export function cellsOf(field: Field): Cell[] {
  return range(cellCount(field)).filter((cell) => !isHole(field, cell));
}

/** The cells that touch `cell`, in reading order. A hole touches nothing. */
export function neighbours(field: Field, cell: Cell): Cell[] {
  const { width, height, grid, holes } = field;
  const [x, y] = coordinates(field, cell);
  // Above and below, a hexagon misses the corner that its row is shifted away from.
  const missed = grid === 'hex' ? x + (y % 2 === 0 ? 1 : -1) : -1;
  const around: Cell[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (column !== (row === y ? x : missed)) around.push(row * width + column);
    }
  }
  if (!holes) return around;
  return isHole(field, cell) ? [] : around.filter((next) => !isHole(field, next));
}

/** The middle of a cell, where that of the first is (0, 0) and the next in its row is (1, 0). */
export function centreOf(field: Field, cell: Cell): [x: number, y: number] {
  const [x, y] = coordinates(field, cell);
  return field.grid === 'hex' ? [x + (y % 2) / 2, (y * Math.sqrt(3)) / 2] : [x, y];
}

/** The straight-line distance between two cells, in cells. */
export function distance(field: Field, from: Cell, to: Cell): number {
  const [fromX, fromY] = centreOf(field, from);
  const [toX, toY] = centreOf(field, to);
  return Math.hypot(toX - fromX, toY - fromY);
}

/** A to Z, then AA, AB and so on, as in a spreadsheet. */
export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

/** "C3". On a turned board rows are shown as columns, and a name follows what is shown. */
export function cellName(size: Size, cell: Cell, turned = false): string {
  const [x, y] = coordinates(size, cell);
  return turned ? `${columnName(y)}${x + 1}` : `${columnName(x)}${y + 1}`;
}
