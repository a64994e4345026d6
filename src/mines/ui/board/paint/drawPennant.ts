import { squareIn, type Brush, type Rect } from './brush';

/** In flag mode, bare turf shows where a flag would stand: faint and hollow, unlike any real one. */
export function drawPennant(brush: Brush, top: Rect): void {
  const { context, theme, pixel } = brush;
  const { x, y, width } = squareIn(brush, top);
  const to = (across: number, down: number): void =>
    context.lineTo(x + across * width, y + down * width);
  context.beginPath();
  to(0.4, 0.72);
  to(0.4, 0.28);
  to(0.68, 0.41);
  to(0.4, 0.54);
  context.lineWidth = Math.max(width / 26, pixel);
  context.strokeStyle = theme.colour('on-turf');
  context.globalAlpha = 0.5;
  context.stroke();
  context.globalAlpha = 1;
}
