import { range } from '../../../lib/numbers';
import type { Point } from '../../../platform/gestures/contact';
import type { Size } from '../../rules/field';
import { contoursOf, linesOf, type Relief } from '../map/art/contours';
import { outline } from '../map/art/pen';

/** The paths have this many units to a cell. */
export const UNITS = 56;
/** They begin this many cells outside the board, so that every contour closes. */
export const MARGIN = 3;
const HEIGHTS = 4;

/** The land around some summits, which are in cell widths: a closed path for each height, the lowest first. */
export function hillsOf(summits: readonly Point[], { width, height }: Size): string[] {
  const relief: Relief = ([across, down]) => {
    // The sway keeps a lone hill from being a circle.
    const x = across / UNITS - MARGIN + 0.2 * Math.sin(down / 31 + across / 83);
    const y = down / UNITS - MARGIN + 0.2 * Math.sin(across / 37 - down / 71);
    let mass = 0;
    for (const summit of summits) {
      const squared = (x - summit.x) ** 2 + (y - summit.y) ** 2;
      if (squared < 6) mass += Math.exp(-squared);
    }
    return (HEIGHTS + 0.5) * (1 - Math.exp(-mass)) - 0.5;
  };
  const reach = (side: number): number => (side + 2 * MARGIN) * UNITS;
  const strokes = contoursOf(relief, [reach(width), reach(height)], 1);
  return range(HEIGHTS).map((each) =>
    linesOf(strokes.filter(({ level }) => level === each))
      .map(outline)
      .join(''),
  );
}
