import { counted } from '../../lib/format';
import { range } from '../../lib/numbers';
import type { BoardShape } from '../rules/board';
import { cellCount } from '../rules/field';
import { FLAG, HIDDEN, type Position } from '../rules/position';
import { checkSize } from './limits';
import { checkSymbols, faultAt, type Line } from './lines';

const FOREIGN = /[^0-8hf?m]/iu;

/** What a `WxHxMINES` line states, or null for any other line. */
export function headerOf({ symbols }: Line): BoardShape | null {
  const found = /^(\d+)x(\d+)x(\d+)$/i.exec(symbols);
  // Noughts and crosses alone are a row of a text grid.
  if (!found || !/[1-9]/.test(symbols)) return null;
  return { width: Number(found[1]), height: Number(found[2]), mineCount: Number(found[3]) };
}

function isPositionRow({ symbols }: Line): boolean {
  return !FOREIGN.test(symbols);
}

/** Whether a line has a cell that is not open, as no row of a board has. */
export function hasHiddenCell(line: Line): boolean {
  return isPositionRow(line) && /[hf?]/i.test(line.symbols);
}

/** Whether the lines under a header are a position's. A text grid may have such a header too. */
export function isPosition(header: Line, body: readonly Line[]): boolean {
  const { height, mineCount } = headerOf(header)!;
  const rows = body.slice(0, height);
  if (!rows.every(isPositionRow)) return body.some(hasHiddenCell);
  // With every cell open there is no room for a mine, so ones among noughts are the mines.
  const symbols = rows.map((row) => row.symbols).join('');
  return mineCount === 0 || !symbols.includes('1') || /[^01]/.test(symbols);
}

export function readPosition(header: Line, body: readonly Line[]): Position {
  const shape = headerOf(header)!;
  const { width, height, mineCount } = shape;
  checkSize(shape, header);
  if (mineCount > cellCount(shape)) {
    throw faultAt(header, `a ${width}×${height} board has no room for ${mineCount} mines`);
  }

  const second = body.find(headerOf);
  if (second)
    throw faultAt(second, 'this is a second position, and only one can be read at a time');

  // Words after the last row are a note, such as the name of the program that saved the file.
  const rows = body.slice(0, Math.max(height, body.findLastIndex(isPositionRow) + 1));
  for (const row of rows) {
    checkSymbols(row, FOREIGN, 'a cell of a position (0 to 8, H, F, ? or M)');
    if (row.symbols.length !== width) {
      const cells = counted(row.symbols.length, 'cell');
      throw faultAt(row, `this row has ${cells}, but line ${header.number} says ${width}`);
    }
  }
  if (rows.length !== height) {
    throw faultAt(header, `this says ${counted(height, 'row')}, but the file has ${rows.length}`);
  }
  const symbols = rows.map((row) => row.symbols.toUpperCase()).join('');
  return { ...shape, cells: Int8Array.from(symbols, valueOf) };
}

export function writePosition({ width, height, mineCount, cells }: Position): string {
  const symbols = Array.from(cells, symbolOf).join('');
  const rows = range(height).map((y) => symbols.slice(y * width, (y + 1) * width));
  return `${width}x${height}x${mineCount}\n${rows.join('\n')}\n`;
}

/** `?` and `M` are mines shown after a loss. The player could not see them, so they are hidden. */
function valueOf(symbol: string): number {
  if (symbol === 'F') return FLAG;
  return /\d/.test(symbol) ? Number(symbol) : HIDDEN;
}

function symbolOf(value: number): string {
  if (value === FLAG) return 'F';
  return value === HIDDEN ? 'H' : String(value);
}
