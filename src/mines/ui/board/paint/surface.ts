/** The canvas: which part of the board it holds, how finely, and where it lies in the frame. */
import type { Cell, Size } from '../../../rules/field';
import { boxOfArea, middleOfCell, rowsIn, spotOf, type Area, type Geometry } from '../geometry';
import { areaInView, MOST_CANVAS_PIXELS, paintedArea, pixelsIn, type View } from '../view';
import { fillCell, inset, type Brush } from './brush';
import type { Tile } from './drawCell';
import type { Theme } from './theme';

/** All that the canvas depends on, apart from what the cells show. */
export interface Setting {
  readonly geometry: Geometry;
  readonly frame: Size;
  readonly view: View;
  /** While a zoom is under way, the canvas is only stretched. */
  readonly isZooming: boolean;
  readonly pixelRatio: number;
  readonly pageScale: number;
  readonly theme: Theme;
}

export interface Surface {
  /** What it was made for. */
  readonly setting: Setting;
  readonly area: Area;
  readonly brush: Brush;
  readonly tiles: ReadonlyMap<Cell, Tile>;
  /** The canvas's corner from the board's, in the canvas's pixels. */
  readonly left: number;
  readonly top: number;
}

/** The border around the cells, in pixels of the page. */
const RIM = 3;

/** Sizes a canvas for the cells near the view, and leaves it empty but for the rim. */
export function createSurface(context: CanvasRenderingContext2D, setting: Setting): Surface {
  const { geometry, frame, view, theme } = setting;
  const ratio = setting.pixelRatio * magnification(setting);
  const area = paintedArea(geometry, frame, view, ratio);
  const box = boxOfArea(geometry, area);
  const cell = view.cell * ratio;
  const rim = Math.round(RIM * ratio);
  const left = Math.round(box.left * cell) - rim;
  const top = Math.round(box.top * cell) - rim;
  context.canvas.width = Math.round(box.right * cell) + rim - left;
  context.canvas.height = Math.round(box.bottom * cell) + rim - top;

  // Squares meet on whole pixels, which keeps their edges sharp at any size.
  const snap = geometry.isHex ? (length: number): number => length : Math.round;
  const brush = { context, geometry, theme, cell, pixel: Math.max(Math.floor(ratio), 1) };
  const tiles = new Map<Cell, Tile>();
  for (const each of rowsIn(geometry, area).flat()) {
    const middle = middleOfCell(geometry, each);
    const { column, row } = spotOf(geometry, each);
    const x = snap((middle.x - 0.5) * cell);
    const y = snap((middle.y - geometry.cellHeight / 2) * cell);
    const tile = {
      x: x - left,
      y: y - top,
      width: snap((middle.x + 0.5) * cell) - x,
      height: snap((middle.y + geometry.cellHeight / 2) * cell) - y,
      isAlternate: (geometry.isHex ? row : column + row) % 2 === 1,
    };
    tiles.set(each, tile);
    const isInner = column % (geometry.columns - 1) > 0 && row % (geometry.rows - 1) > 0;
    if (!isInner || geometry.holes.size > 0) {
      fillCell(brush, inset(tile, -rim), theme.colour('turf-edge'), 2 * rim);
    }
  }
  return { setting, area, brush, tiles, left, top };
}

/** How many times finer to paint for a page that is pinched larger, as far as a canvas allows. */
function magnification({ geometry, frame, view, pixelRatio, pageScale }: Setting): number {
  const pixels = pixelsIn(geometry, areaInView(geometry, frame, view), view.cell * pixelRatio);
  const most = Math.floor(Math.sqrt(MOST_CANVAS_PIXELS / pixels));
  return Math.max(Math.min(Math.round(pageScale), most), 1);
}

/** Whether a surface will still do, if it is moved into place. */
export function suits({ setting: old, area }: Surface, setting: Setting): boolean {
  const { geometry, frame, view } = setting;
  const needed = areaInView(geometry, frame, view);
  return (
    old.geometry === geometry &&
    old.theme === setting.theme &&
    old.pixelRatio === setting.pixelRatio &&
    Math.round(old.pageScale) === Math.round(setting.pageScale) &&
    (old.view.cell === view.cell || setting.isZooming) &&
    area.left <= needed.left &&
    area.top <= needed.top &&
    area.right >= needed.right &&
    area.bottom >= needed.bottom
  );
}

/** At rest, each of the canvas's pixels lies on one of the screen's. */
export function place({ brush, left, top }: Surface, setting: Setting): void {
  const { view, pixelRatio, pageScale, isZooming } = setting;
  const { style } = brush.context.canvas;
  const scale = view.cell / brush.cell;
  const snap = (length: number): number => Math.round(length * pixelRatio) / pixelRatio;
  const [x, y] = [snap(view.x + left * scale), snap(view.y + top * scale)];
  style.transform = `translate(${x}px,${y}px) scale(${scale})`;
  // The frame itself may lie between pixels, and smoothing would then blur every edge.
  style.imageRendering = isZooming || pageScale !== 1 ? 'auto' : 'pixelated';
}
