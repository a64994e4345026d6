/** Where a puzzle's totals stand: rows on the left, columns above, and plots in a key below. */
import { cellsOf, type Cell, type Field } from '../../rules/field';
import { shapeOfTotal, type TotalShape } from '../../rules/totals';
import { boxAround, geometryOf, middleOfCell, type Surround } from '../board/geometry';

/** In cell widths. With these, nine columns and their tags leave cells of 36 px on a phone. */
const LINE_MARGIN = 1;
const KEY = { gap: 0.25, step: 1.72 };

/** A plot's tag has its place at its number, which is this far right of its middle. */
export const SWATCH_SHIFT = 0.38;

export function surroundOf(field: Field, totals: readonly (readonly Cell[])[]): Surround {
  const shapes = totals.map((cells) => shapeOfTotal(field, cells));
  const ofKind = (kind: TotalShape['kind']): TotalShape[] =>
    shapes.filter((shape) => shape.kind === kind);
  const plots = ofKind('plot');
  const left = ofKind('row').length > 0 ? LINE_MARGIN : 0;
  const bare = geometryOf(field);
  // A shape of hexagons may leave half a cell of its box empty, which would set it off centre.
  const box = boxAround(bare, cellsOf(field));
  const across = box.right - box.left;
  // A key that is wider than the board goes into lines of even length.
  const lines = Math.ceil(plots.length / Math.max(Math.floor(across / KEY.step), 1));
  const inLine = Math.ceil(plots.length / lines);
  const margin = {
    left: left - box.left,
    top: ofKind('column').length > 0 ? LINE_MARGIN : 0,
    right: box.right - bare.width,
    bottom: plots.length > 0 ? KEY.gap + lines : 0,
  };
  const geometry = geometryOf(field, false, { margin, tags: [] });
  const tags = shapes.map((shape, index) => {
    const { x, y } = middleOfCell(geometry, totals[index][0]);
    if (shape.kind === 'row') return { x: 0.42, y };
    if (shape.kind === 'column') return { x, y: 0.42 };
    const plot = plots.indexOf(shape);
    const line = Math.floor(plot / inLine);
    const fromMiddle = (plot % inLine) - (Math.min(inLine, plots.length - line * inLine) - 1) / 2;
    return {
      x: left + across / 2 + fromMiddle * KEY.step + SWATCH_SHIFT,
      y: geometry.height - lines + line + 0.5,
    };
  });
  return { margin, tags };
}
