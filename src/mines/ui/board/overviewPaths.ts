import type { Face } from '../../rules/visible';
import { middleOfCell, rowsIn, type Geometry } from './geometry';
import { isOpen } from './intents';

/** SVG paths, in cell widths. */
export type OverviewPaths = Record<'open' | 'hidden' | 'marked', string>;

/** A board in three colours. It is drawn from faces, so it shows no more than the board does. */
export function overviewPaths(geometry: Geometry, faces: readonly Face[]): OverviewPaths {
  const { columns, rows, rowHeight } = geometry;
  const paths = { open: '', hidden: '', marked: '' };
  for (const row of rowsIn(geometry, { left: 0, top: 0, right: columns, bottom: rows })) {
    // Like cells in a line make one bar, since a board can have ten thousand.
    const bars: { kind: keyof OverviewPaths; x: number; y: number; length: number }[] = [];
    for (const cell of row) {
      const { x, y } = middleOfCell(geometry, cell);
      const kind = kindOf(faces[cell]);
      const last = bars.at(-1);
      if (last?.kind === kind && Math.round(x - last.x) === last.length) last.length++;
      else bars.push({ kind, x, y, length: 1 });
    }
    for (const { kind, x, y, length } of bars) {
      paths[kind] += `M${x - 0.5} ${y - rowHeight / 2}h${length}v${rowHeight}h${-length}z`;
    }
  }
  return paths;
}

function kindOf(face: Face): keyof OverviewPaths {
  if (isOpen(face)) return 'open';
  return face === 'flag' || face === 'blown' ? 'marked' : 'hidden';
}
