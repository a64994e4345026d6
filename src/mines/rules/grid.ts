export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A cell's place in reading order: `y * width + x`. */
export type Cell = number;

export const MAX_SIDE = 100;

export function cellCount({ width, height }: Size): number {
  return width * height;
}

export function cellAt({ width }: Size, x: number, y: number): Cell {
  return y * width + x;
}

export function coordinates({ width }: Size, cell: Cell): [x: number, y: number] {
  return [cell % width, Math.floor(cell / width)];
}

/** The cells that touch `cell`, in reading order. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  const [x, y] = coordinates(size, cell);
  const around: Cell[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, size.height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, size.width - 1); column++) {
      if (column !== x || row !== y) around.push(cellAt(size, column, row));
    }
  }
  return around;
}

/** The straight-line distance between two cells, in cells. */
export function distance(size: Size, from: Cell, to: Cell): number {
  const [fromX, fromY] = coordinates(size, from);
  const [toX, toY] = coordinates(size, to);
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
