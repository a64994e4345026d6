/** Where a puzzle's totals stand: rows on the left, columns above, and plots in a key below. */
import type { Cell, Field } from '../../rules/field';
import { shapeOfTotal, type TotalShape } from '../../rules/totals';
import { geometryOf, middleOfCell, type Surround } from '../board/geometry';

/** In cell widths. With these, nine columns and their tags leave cells of 36 px on a phone. */
const LINE_MARGIN = 1;
const KEY = { margin: 1.25, step: 1.75 };

export function surroundOf(field: Field, totals: readonly (readonly Cell[])[]): Surround {
  const shapes = totals.map((cells) => shapeOfTotal(field, cells));
  const ofKind = (kind: TotalShape['kind']): TotalShape[] =>
    shapes.filter((shape) => shape.kind === kind);
  const plots = ofKind('plot');
  const margin = {
    left: ofKind('row').length > 0 ? LINE_MARGIN : 0,
    top: ofKind('column').length > 0 ? LINE_MARGIN : 0,
    right: 0,
    bottom: plots.length > 0 ? KEY.margin : 0,
  };
  const geometry = geometryOf(field, false, { margin, tags: [] });
  const across = geometry.width - margin.left;
  const step = Math.min(KEY.step, across / plots.length);
  const tags = shapes.map((shape, index) => {
    const { x, y } = middleOfCell(geometry, totals[index][0]);
    if (shape.kind === 'row') return { x: 0.42, y };
    if (shape.kind === 'column') return { x, y: 0.42 };
    const fromMiddle = plots.indexOf(shape) - (plots.length - 1) / 2;
    return { x: margin.left + across / 2 + fromMiddle * step, y: geometry.height - 0.5 };
  });
  return { margin, tags };
}
