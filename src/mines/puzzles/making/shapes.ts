import { range } from '../../../lib/numbers';
import type { Field } from '../../rules/field';
import { HEX_SHEETS } from './hexShapes';
import { SQUARE_SHEETS } from './squareShapes';

export interface Shape {
  readonly name: string;
  readonly field: Field;
  /** Its cells, not counting holes. */
  readonly size: number;
}

type Grid = NonNullable<Field['grid']>;

const shapes: Partial<Record<Grid, readonly Shape[]>> = {};

export function shapesOf(grid: Grid): readonly Shape[] {
  const sheets = grid === 'hex' ? HEX_SHEETS : SQUARE_SHEETS;
  return (shapes[grid] ??= sheets.flatMap((sheet) => shapesOn(sheet, grid)));
}

/** A sheet has shapes side by side, each beginning under its name. A cell is two characters wide. */
function shapesOn(sheet: string, grid: Grid): Shape[] {
  const [names, ...lines] = sheet.split('\n').slice(1);
  const titles = [...names.matchAll(/\S+/g)];
  return titles.map(({ 0: name, index }, order) => {
    const rows = lines.map((line) => line.slice(index, titles.at(order + 1)?.index));
    // Even rows of hexagons must fall on whole cells, and odd rows half a cell to the right.
    const shift = rows[0].indexOf('o') % 2;
    const marks = rows.flatMap((row, y) =>
      [...row.matchAll(/o/g)].map((mark) => ({ x: Math.floor((mark.index + shift) / 2), y })),
    );
    return { name, field: fieldWith(marks, grid), size: marks.length };
  });
}

function fieldWith(marks: readonly { x: number; y: number }[], grid: Grid): Field {
  const left = Math.min(...marks.map(({ x }) => x));
  const width = Math.max(...marks.map(({ x }) => x)) - left + 1;
  const height = marks.at(-1)!.y + 1;
  const cells = new Set(marks.map(({ x, y }) => y * width + x - left));
  const holes = range(width * height).filter((cell) => !cells.has(cell));
  return { width, height, ...(grid === 'hex' && { grid }), ...(holes.length > 0 && { holes }) };
}
