import { range } from '../../lib/numbers';
import type { BoardShape } from '../rules/board';
import { cellAt, cellCount } from '../rules/field';
import { FLAG, HIDDEN, type Position } from '../rules/position';
import { checkSize, checkWritable } from './limits';
import { checkSymbols, faultAt, type Line } from './lines';
import { refusal } from './refusals';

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
    throw refusal('positionNoRoom', { line: header.number, width, height, mines: mineCount });
  }

  const second = body.find(headerOf);
  if (second) throw faultAt(second, 'secondPosition');

  // Words after the last row are a note, such as the name of the program that saved the file.
  const rows = body.slice(0, Math.max(height, body.findLastIndex(isPositionRow) + 1));
  for (const row of rows) {
    checkSymbols(row, FOREIGN, 'notPositionCell');
    if (row.symbols.length !== width) {
      const cells = row.symbols.length;
      throw refusal('positionWidth', { line: row.number, cells, otherLine: header.number, width });
    }
  }
  if (rows.length !== height) {
    throw refusal('positionHeight', { line: header.number, stated: height, found: rows.length });
  }
  const symbols = rows.map((row) => row.symbols.toUpperCase()).join('');
  return { ...shape, cells: Int8Array.from(symbols, valueOf) };
}

/** A board that is shown turned is written as it is shown, so that each cell keeps its name. */
export function writePosition(position: Position, turned = false): string {
  const { mineCount, cells } = position;
  checkWritable(position);
  const [width, height] = turned
    ? [position.height, position.width]
    : [position.width, position.height];
  const symbolAt = (x: number, y: number): string =>
    symbolOf(cells[turned ? cellAt(position, y, x) : cellAt(position, x, y)]);
  const rows = range(height).map((y) =>
    range(width)
      .map((x) => symbolAt(x, y))
      .join(''),
  );
  return `${width}x${height}x${mineCount}\n${rows.join('\n')}\n`;
}

/** `?` and `M` are mines shown after a loss. The player could not see them, so they are hidden. */
function valueOf(symbol: string): number {
  if (symbol === 'F') return FLAG;
  return /\d/.test(symbol) ? Number(symbol) : HIDDEN;
}

function symbolOf(value: number): string {
  if (value === FLAG) return 'F';
  if (value === HIDDEN) return 'H';
  // A blank cell or a hole.
  if (value < 0) throw refusal('notPlainGrid');
  return String(value);
}
