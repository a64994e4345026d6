import { SYMBOLS, type SymbolName } from '../symbols';
import { inset, squareIn, type Brush, type Rect } from './brush';

/** The side of the grid that symbols are drawn on. */
const SIDE = 24;
const CROSS = 'M4 4l16 16M20 4 4 20';

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  if (!paths.has(data)) paths.set(data, new Path2D(data));
  return paths.get(data)!;
}

interface SymbolOptions {
  readonly colour: string;
  readonly isCrossed?: boolean;
  /** Its size, where 1 fills the cell. A smaller one hangs from the top. */
  readonly scale?: number;
}

export function drawSymbol(
  brush: Brush,
  rect: Rect,
  name: SymbolName,
  { colour, isCrossed, scale = 1 }: SymbolOptions,
): void {
  const { context, theme } = brush;
  const [shape, lines] = SYMBOLS[theme.symbols][name];
  const { x, y, width } = inset(squareIn(brush, rect), rect.width * 0.06);
  function stroke(data: string, style: string, lineWidth: number): void {
    context.strokeStyle = style;
    context.lineWidth = lineWidth;
    context.stroke(pathOf(data));
  }
  context.save();
  context.translate(x + (width * (1 - scale)) / 2, y);
  context.scale((width * scale) / SIDE, (width * scale) / SIDE);
  context.lineCap = context.lineJoin = 'round';
  if (name === 'flag') stroke(shape, '#fff', 2.6);
  context.fillStyle = name === 'flag' ? theme.colour('signal') : colour;
  context.fill(pathOf(shape));
  stroke(lines, colour, name === 'question' ? 3 : 2.2);
  if (isCrossed) stroke(CROSS, colour, 3.2);
  context.restore();
}
