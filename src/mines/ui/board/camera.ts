import { batch, signal, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { isShallowEqual } from '../../../lib/equality';
import type { Point } from '../../../platform/gestures/contact';
import type { Cell, Size } from '../../rules/field';
import { following, followingCell } from './following';
import { boxAround, cellUnder, middleOfCell, type Area, type Geometry } from './geometry';
import { drawnArea, fitted, fittingCell, legible, middleOf, openingView } from './view';
import { placed, revealing, placeUnder, type Focus, type Scene, type View } from './view';

/** The cells in the DOM, and the size that they are laid out at. */
export interface Drawn extends Area {
  readonly geometry: Geometry;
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
  /** In pixels. */
  readonly frameSize: ReadonlySignal<Size>;
  /** Takes a new frame, or a board that has turned. The first call opens the view on `start`. */
  frame(geometry: Geometry, frame: Size, start: Cell): void;
  /** The cell that is in view at a point, if any is. */
  cellAt(point: Point): Cell | undefined;
  /** Whether some of the board is out of view. */
  canPan(): boolean;
  drag(from: Point, to: Point, scale?: number): void;
  zoom(scale: number): void;
  fit(): void;
  /** Brings cells into view. If they are to be read it may zoom in, until the next `frame`. */
  reveal(cells: readonly Cell[], toRead?: boolean): void;
  /** Goes to a beat's cells. With none the beats are over, and `frame` gives the player's zoom back. */
  follow(focus: Focus | undefined): void;
}

export const ZOOM_STEP = 1.4;
const SETTLE_MS = 200;

/** `closeUp` is where it starts, if anywhere, and is kept in step with what the player chooses. */
export function createCamera(closeUp = signal<CloseUp | null>(null)): Camera {
  const from = closeUp.peek();
  const view = signal<View>(from?.view ?? { x: 0, y: 0, cell: 1 });
  const drawn = signal<Drawn>();
  const frameSize = signal<Size>({ width: 0, height: 0 });
  let scene: Scene | undefined = from?.scene;
  let geometry: Geometry | undefined;
  /** Whether the player last chose to see the whole board. */
  let showsAll = !from;
  /** The size of cell that they chose, which the view may leave for a while. */
  let ownCell = view.peek().cell;
  /** While beats are followed: whose zoom holds. It is the player's once they have changed it. */
  let zoomOf: 'beats' | 'player' | undefined;
  let settling: ReturnType<typeof setTimeout> | undefined;

  view.subscribe((latest) => {
    if (!scene || showsAll) closeUp.value = null;
    else if (latest.cell === ownCell) closeUp.value = { scene, view: latest };
  });

  function show(within: Scene, next: View): void {
    clearTimeout(settling);
    if (!geometry) return;
    const area = { ...drawnArea(geometry, within.frame, next), geometry, cell: next.cell };
    batch(() => {
      frameSize.value = within.frame;
      view.value = next;
      if (!isShallowEqual(area, drawn.peek())) drawn.value = area;
    });
  }

  function choose(within: Scene, next: View): View {
    showsAll = next.cell <= fittingCell(within);
    ownCell = next.cell;
    zoomOf &&= 'player';
    return next;
  }

  function drag(from: Point, to: Point, scale = 1): void {
    const within = scene;
    if (!within) return;
    const before = view.peek();
    const next = placed(within, placeUnder(before, from), to, before.cell * scale);
    if (scale !== 1) choose(within, next);
    if (next.cell === drawn.peek()?.cell) return show(within, next);
    view.value = next;
    clearTimeout(settling);
    settling = setTimeout(() => show(within, next), SETTLE_MS);
  }

  return {
    view,
    drawn,
    frameSize,
    drag,
    cellAt(point) {
      if (!geometry || !isWithin(frameSize.peek(), point)) return undefined;
      return cellUnder(geometry, placeUnder(view.peek(), point));
    },
    canPan: () => scene !== undefined && view.peek().cell > fittingCell(scene),
    frame(shown, frame, start) {
      const board = { width: shown.width, height: shown.height };
      const old = scene;
      const before = view.peek();
      scene = { board, frame };
      geometry = shown;
      if (!old) return show(scene, choose(scene, openingView(scene, middleOfCell(shown, start))));
      if (showsAll) return show(scene, fitted(scene));
      const { x, y } = placeUnder(before, middleOf(old.frame));
      const place = old.board.width === board.width ? { x, y } : { x: y, y: x };
      show(scene, placed(scene, place, middleOf(frame), ownCell));
    },
    zoom(scale) {
      if (!scene) return;
      const middle = middleOf(scene.frame);
      const before = view.peek();
      const cell = Math.round(before.cell * scale);
      show(scene, choose(scene, placed(scene, placeUnder(before, middle), middle, cell)));
    },
    fit() {
      if (scene) show(scene, choose(scene, fitted(scene)));
    },
    follow(focus) {
      zoomOf = focus && (zoomOf ?? 'beats');
      if (!scene || !geometry || !focus) return;
      const cell =
        zoomOf === 'player'
          ? view.peek().cell
          : followingCell(geometry, scene, focus, showsAll ? undefined : ownCell);
      show(scene, following(geometry, scene, view.peek(), focus, cell));
    },
    reveal(cells, toRead) {
      if (!scene || !geometry || cells.length === 0) return;
      const box = boxAround(geometry, cells);
      show(scene, revealing(scene, toRead ? legible(scene, view.peek(), box) : view.peek(), box));
    },
  };
}

function isWithin({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
