import { batch, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { isShallowEqual } from '../../../lib/equality';
import type { Point } from '../../../platform/gestures/contact';
import type { Size } from '../../rules/field';
import { areaOf, drawnArea, fitted, fittingCell, legible, middleOf, openingView } from './view';
import { placed, revealing, spotUnder, type Area, type Scene, type View } from './view';

/** The cells in the DOM, and the size that they are laid out at. */
export interface Drawn extends Area {
  readonly cell: number;
}

const sizeSchema = v.object({ width: v.number(), height: v.number() });

export const closeUpSchema = v.object({
  scene: v.object({ board: sizeSchema, frame: sizeSchema }),
  view: v.object({ x: v.number(), y: v.number(), cell: v.number() }),
});

/** Where a camera that is zoomed in is looking. */
export type CloseUp = v.InferOutput<typeof closeUpSchema>;

/** Pans and zooms one board. Points are in pixels from the corner of its frame. */
export interface Camera {
  readonly view: ReadonlySignal<View>;
  /** Lags behind `view` during a zoom, when scaling the picture is cheaper than laying it out. */
  readonly drawn: ReadonlySignal<Drawn | undefined>;
  /** Takes a new frame, or a board that has turned. The first call opens the view on `start`. */
  frame(board: Size, frame: Size, start: Point): void;
  /** The column and row that are in view at a point, if any are. */
  spotAt(point: Point): Point | undefined;
  /** Whether some of the board is out of view. */
  canPan(): boolean;
  drag(from: Point, to: Point, scale?: number): void;
  zoom(scale: number): void;
  fit(): void;
  /** Brings cells into view. If they are to be read it may zoom in, until the next `frame`. */
  reveal(spots: readonly Point[], toRead?: boolean): void;
}

export const ZOOM_STEP = 1.4;
const SETTLE_MS = 200;

/** `closeUp` is where it starts, if anywhere, and is kept in step with what the player chooses. */
export function createCamera(closeUp = signal<CloseUp | null>(null)): Camera {
  const from = closeUp.peek();
  const view = signal<View>(from?.view ?? { x: 0, y: 0, cell: 1 });
  const drawn = signal<Drawn>();
  let scene: Scene | undefined = from?.scene;
  /** Whether the player last chose to see the whole board. */
  let showsAll = !from;
  let settling: ReturnType<typeof setTimeout> | undefined;

  view.subscribe((latest) => (closeUp.value = scene && !showsAll ? { scene, view: latest } : null));

  function show(within: Scene, next: View): void {
    clearTimeout(settling);
    const area = { ...drawnArea(within, next), cell: next.cell };
    batch(() => {
      view.value = next;
      if (!isShallowEqual(area, drawn.peek())) drawn.value = area;
    });
  }

  function choose(within: Scene, next: View): View {
    showsAll = next.cell <= fittingCell(within);
    return next;
  }

  function drag(from: Point, to: Point, scale = 1): void {
    const within = scene;
    if (!within) return;
    const before = view.peek();
    const next = placed(within, spotUnder(before, from), to, before.cell * scale);
    if (scale !== 1) choose(within, next);
    if (next.cell === drawn.peek()?.cell) return show(within, next);
    view.value = next;
    clearTimeout(settling);
    settling = setTimeout(() => show(within, next), SETTLE_MS);
  }

  return {
    view,
    drawn,
    drag,
    spotAt(point) {
      const { x, y } = spotUnder(view.peek(), point);
      const spot = { x: Math.floor(x), y: Math.floor(y) };
      return scene && isWithin(scene.frame, point) && isWithin(scene.board, spot)
        ? spot
        : undefined;
    },
    canPan: () => scene !== undefined && view.peek().cell > fittingCell(scene),
    frame(board, frame, start) {
      const old = scene;
      const before = view.peek();
      scene = { board, frame };
      if (!old) return show(scene, choose(scene, openingView(scene, start)));
      if (showsAll) return show(scene, fitted(scene));
      const { x, y } = spotUnder(before, middleOf(old.frame));
      const spot = old.board.width === board.width ? { x, y } : { x: y, y: x };
      show(scene, placed(scene, spot, middleOf(frame), before.cell));
    },
    zoom(scale) {
      if (!scene) return;
      const middle = middleOf(scene.frame);
      const before = view.peek();
      const cell = Math.round(before.cell * scale);
      show(scene, choose(scene, placed(scene, spotUnder(before, middle), middle, cell)));
    },
    fit() {
      if (scene) show(scene, choose(scene, fitted(scene)));
    },
    reveal(spots, toRead) {
      if (!scene || spots.length === 0) return;
      const area = areaOf(spots);
      show(scene, revealing(scene, toRead ? legible(scene, view.peek(), area) : view.peek(), area));
    },
  };
}

function isWithin({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
