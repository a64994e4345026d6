import type { Mark } from '../marks';
import { inset, squareIn, traceCell, type Brush, type Rect } from './brush';

interface MarkStyle {
  readonly shape: 'outline' | 'circle' | 'diamond';
  /** From the cell's edge, in cells. */
  readonly margin: number;
  readonly line?: 'dotted' | 'dashed' | 'filled';
  /** The tokens of its colour, and of the turf's under it. */
  readonly colour: string;
  readonly tint?: string;
}

/** Each mark has a shape of its own, as well as a colour. */
export const MARK_STYLES: Record<Mark, MarkStyle> = {
  move: { shape: 'outline', margin: 0, colour: 'ink' },
  clues: { shape: 'outline', margin: 0, colour: 'mark-clue' },
  shared: {
    shape: 'outline',
    margin: 0.14,
    line: 'dotted',
    colour: 'mark-unsure',
    tint: 'tint-unsure',
  },
  safe: { shape: 'circle', margin: 0.09, colour: 'mark-safe', tint: 'tint-safe' },
  guess: {
    shape: 'circle',
    margin: 0.09,
    line: 'dashed',
    colour: 'mark-unsure',
    tint: 'tint-unsure',
  },
  mines: { shape: 'diamond', margin: 0.2, colour: 'mark-mine', tint: 'tint-mine' },
  known: { shape: 'diamond', margin: 0.32, line: 'filled', colour: 'mark-mine', tint: 'tint-mine' },
};

/** A whole number of them go round, so that the last meets the first. */
const DOTS = 12;
const DASHES = 8;

export function drawMark(brush: Brush, rect: Rect, mark: Mark): void {
  const { context, theme, geometry, cell, pixel } = brush;
  const { shape, margin, line, colour } = MARK_STYLES[mark];
  const thickness = Math.min(Math.max(2 * pixel, Math.floor(cell * 0.093)), cell / 4);
  const bounds = shape === 'outline' ? rect : squareIn(brush, rect);
  const path = inset(bounds, Math.round(margin * bounds.width) + thickness / 2);
  const { x, y, width, height } = path;
  const radius = width * 0.19;
  context.save();
  context.beginPath();
  if (shape === 'outline') traceCell(brush, path, radius);
  else context.translate(x + width / 2, y + height / 2);
  if (shape === 'circle') context.arc(0, 0, width / 2, 0, 2 * Math.PI);
  if (shape === 'diamond') {
    context.rotate(Math.PI / 4);
    context.rect(-width / 2, -width / 2, width, width);
  }
  if (line === 'dotted') {
    const length = geometry.isHex ? 3.4 * width : 4 * width - (8 - 2 * Math.PI) * radius;
    context.lineCap = 'round';
    context.setLineDash([0, length / DOTS]);
  }
  if (line === 'dashed') {
    const period = (Math.PI * width) / DASHES;
    context.setLineDash([period * 0.62, period * 0.38]);
  }
  context.lineJoin = 'round';
  context.lineWidth = thickness;
  context.fillStyle = context.strokeStyle = theme.colour(colour);
  if (line === 'filled') context.fill();
  context.stroke();
  context.restore();
}
