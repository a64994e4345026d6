import { squareIn, type Brush, type Rect } from './brush';

/** Each plot's pattern, as strokes on a square of side 12: stripes, dots, waves, crosses and peaks. */
export const PLOT_PATTERNS = [
  'M2 6 6 2M2 10l8-8M6 10l4-4',
  'M3.5 3a.5.5 0 1 0 .01 0M8.5 3a.5.5 0 1 0 .01 0M3.5 8a.5.5 0 1 0 .01 0M8.5 8a.5.5 0 1 0 .01 0',
  'M2 4q2-2 4 0t4 0M2 8q2-2 4 0t4 0',
  'M4 2v4M2 4h4M8 6v4M6 8h4',
  'M2.5 6 6 2.5 9.5 6M2.5 9.5 6 6l3.5 3.5',
];

export function drawPlotPattern(brush: Brush, rect: Rect, plot: number): void {
  const { context, theme } = brush;
  const { x, y, width } = squareIn(brush, rect);
  context.save();
  context.translate(x, y);
  context.scale(width / 12, width / 12);
  context.lineWidth = 1;
  context.lineCap = 'round';
  context.strokeStyle = theme.colour('plot-pattern');
  context.stroke(new Path2D(PLOT_PATTERNS[plot]));
  context.restore();
}
