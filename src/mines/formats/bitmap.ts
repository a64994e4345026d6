import { range } from '../../lib/numbers';
import { cellCount, type Cell, type Size } from '../rules/field';
import { faultAt, type Line } from './lines';
import { refusal } from './refusals';

/** A bit for each cell in reading order, 1 for a mine, packed high bit first into digits. */
export function packMines(mines: readonly Cell[], digitCount: number, bits: number): number[] {
  const digits = new Array<number>(digitCount).fill(0);
  for (const mine of mines) digits[Math.floor(mine / bits)] |= maskOf(mine, bits);
  return digits;
}

export function unpackMines(digits: readonly number[], bits: number): Cell[] {
  return range(digits.length * bits).filter(
    (cell) => digits[Math.floor(cell / bits)] & maskOf(cell, bits),
  );
}

/** The mines in a bitmap that is written in hex (4 bits a digit) or base 32 (5 bits). */
export function readBitmap(text: string, bits: number, size: Size, line: Line): Cell[] {
  const needed = Math.ceil(cellCount(size) / bits);
  if (text.length !== needed) {
    const { width, height } = size;
    const values = { line: line.number, digits: text.length, width, height, needed };
    throw refusal(text.length < needed ? 'layoutTooShort' : 'layoutTooLong', values);
  }
  const digits = [...text].map((digit) => parseInt(digit, 2 ** bits));
  return unpackMines(digits, bits);
}

/** The last digit of a bitmap can have more bits than there are cells left. */
export function checkInside(mines: readonly Cell[], size: Size, line: Line): void {
  if (mines.some((mine) => mine >= cellCount(size))) {
    throw faultAt(line, 'layoutOverflows');
  }
}

function maskOf(cell: Cell, bits: number): number {
  return 1 << (bits - 1 - (cell % bits));
}
