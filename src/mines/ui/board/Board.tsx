import { t } from '@lingui/core/macro';
import { useSignal, type Signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useContext, useEffect, useMemo, useRef } from 'preact/hooks';
import type { Terrain } from '../../../lib/terrain';
import { pointOf, type Gesture } from '../../../platform/gestures/contact';
import { vibrate } from '../../../platform/haptics';
import { reducedMotion } from '../../../platform/screen';
import { classes } from '../../../ui/classes';
import { TerrainContext } from '../../../ui/scenery/Backdrop';
import { forgoClick, TapTick } from '../../../ui/TapTick';
import { useEvent } from '../../../ui/useEvent';
import { useGestures } from '../../../ui/useGestures';
import type { Picture } from '../../coach/picture';
import { cellAt, cellCount, type Cell, type Field } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { expertFigures } from '../expert';
import { Edge } from '../place/Edge';
import { Keepsake } from '../place/Keepsake';
import { dimFinished, questionMarks } from '../settings';
import styles from './Board.module.css';
import { createCamera, type Camera, type CloseUp } from './camera';
import type { Dressing } from './dressing';
import { geometryOf, middleOfCell, stepFrom, type Geometry } from './geometry';
import { cellId, cellOfElement, GridCells } from './GridCells';
import { faceUnderHold, ghostAskedBy, intentOf, isOpen } from './intents';
import type { BoardInput, BoardIntent, Tool } from './intents';
import { keptZoomOf } from './keptZoom';
import { looksOf, underPointers } from './looks';
import { cellsInPlay, markByCell } from './marks';
import type { Wave } from './paint/effects';
import { usePainter } from './paint/usePainter';
import { OutOfView } from './picture/OutOfView';
import { PictureLayer } from './picture/PictureLayer';
import { Rulers } from './Rulers';
import { useCursor } from './useCursor';
import { useFrame } from './useFrame';
import { VIBRATIONS } from './vibrations';
import type { Focus } from './view';
import { warmUp } from './warmUp';

/** What a screen can ask of its board. */
export interface BoardHandle {
  readonly camera: Camera;
  readonly terrain: Terrain;
  wave(wave: Wave, cells: readonly Cell[], origin: Cell, step: number): void;
  shake(): void;
}

export interface BoardProps {
  /** For a board of another size, give the component a new `key`. */
  readonly size: Field;
  readonly faces: readonly Face[];
  /** See `isTurned`. Name cells by the same value. */
  readonly turned?: boolean;
  /** Where the cursor begins, and where a large board opens. */
  readonly start?: Cell | null;
  /** Its cells are kept in view. */
  readonly picture?: Picture;
  /** For a picture that is a beat: the cells that it speaks of, and the pictures of its argument. */
  readonly story?: { readonly subject: readonly Cell[]; readonly argument: readonly Picture[] };
  /** Shown while there is no picture. It moves no view, and fades nothing. */
  readonly sketch?: Picture;
  /** What a puzzle adds. */
  readonly dressing?: Dressing;
  /** These cells are kept in view too. */
  readonly mustShow?: readonly Cell[];
  /** Whether to zoom in on them if the cells are too small to read. Odds always do. */
  readonly toRead?: boolean;
  /** Each cell's chance of a mine, to show on those that are not open. */
  readonly odds?: ArrayLike<number>;
  /** See `useCloseUp`. */
  readonly closeUp?: Signal<CloseUp | null>;
  /** For a game's own board. With Expert figures it keeps its zoom, and its size when play ends. */
  readonly isGame?: boolean;
  /** It then settles into a picture of its place. */
  readonly isCleared?: boolean;
  readonly showNames?: boolean;
  readonly tool?: Tool;
  /** Whether a chord flags the neighbours of a number that needs them all. */
  readonly flagByChord?: boolean;
  /** Without it, the board can be looked around but not played. */
  readonly onIntent?: (intent: BoardIntent) => void;
  /** While it is given, nothing digs: a tap asks for the next ghost, and a hold for a tick. */
  readonly onPencil?: (cell: Cell, wantsTick: boolean) => void;
  /** F or Q was pressed while the cursor was not showing. */
  readonly onToolKey?: (tool: Tool) => void;
  readonly handle?: RefObject<BoardHandle | null>;
}

/** A click this soon after a pointer lifted is that pointer's own. */
const ECHO_MS = 500;
/** A board no longer than this has cells large enough to spare a margin. */
const SMALL_SIDE = 10;

/**
 * A minefield that fills its nearest positioned ancestor: a canvas, under a transparent grid that
 * has the cells' roles, names and focus. It knows faces, and never the mines.
 */
export function Board(props: BoardProps): JSX.Element {
  const { size: field, faces, odds, dressing, flagByChord = false } = props;
  const { onIntent, onPencil, onToolKey } = props;
  // Under the pencil, as in flag mode, a hold shows no flag.
  const tool = onPencil ? 'flag' : (props.tool ?? 'dig');
  const terrain = useContext(TerrainContext);
  const isPlayable = Boolean(onIntent);
  const geometry = useMemo(
    () => geometryOf(field, props.turned, dressing?.surround),
    [field.width, field.height, field.grid, field.holes?.join(), props.turned, dressing?.surround],
  );
  const start = useMemo(() => props.start ?? middleCell(geometry), [geometry, props.start]);
  const { story, picture = props.sketch } = props;
  const isSketch = !props.picture;
  const marks = markByCell(picture, cellCount(field));
  const pictured = cellsInPlay(picture ?? {});
  const kept = useMemo(
    () => (props.isGame && expertFigures.peek() ? keptZoomOf(field) : undefined),
    [],
  );
  const camera = useMemo(() => createCamera(props.closeUp, kept), []);
  const { frame, plate, local, onWheel } = useFrame(camera, geometry, start, {
    mustShow: [...(isSketch ? [] : pictured), ...(props.mustShow ?? [])],
    toRead: props.toRead ?? Boolean(odds),
    focus: story && focusOf(story, pictured),
    isHeld: Boolean(kept) && !isPlayable && !story,
  });
  const grid = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const liftedAt = useRef(-Infinity);
  const hovered = useSignal<Cell>();

  function act(input: BoardInput): void {
    const ghost = onPencil && ghostAskedBy(input);
    if (ghost) return onPencil(input.target, ghost === 'tick');
    const context = { field, faces, tool, flagByChord, questionMarks: questionMarks.value };
    const intent = intentOf(input, context);
    if (intent) onIntent?.(intent);
  }

  const focusGrid = (): void => grid.current?.focus({ preventScroll: true });
  const cursor = useCursor({ geometry, start, camera, focusGrid, act: onIntent && act, onToolKey });

  function onGesture(gesture: Gesture<Cell>): void {
    cursor.showing.value = false;
    if (gesture.type === 'drag')
      return camera.drag(local(gesture.from), local(gesture.to), gesture.scale);
    cursor.cell.value = gesture.target;
    act(gesture);
  }

  const { presses, held } = useGestures<Cell>(frame, {
    targetAt: (point) => onIntent && camera.cellAt(local(point)),
    canHold: (cell) => !isOpen(faces[cell]),
    // A mouse's left button pans only from where it has nothing to press.
    canPan: (cell, button) =>
      camera.canPan() &&
      (button !== 'left' || cell === undefined || faces[cell] === 0 || faces[cell] === 'blank'),
    onHeld: (cell) =>
      vibrate(VIBRATIONS[tool !== 'dig' ? 'ready' : faces[cell] === 'flag' ? 'unflag' : 'flag']),
    onGesture,
  });

  function onHover(event: PointerEvent): void {
    if (event.pointerType === 'mouse') hovered.value = camera.cellAt(local(pointOf(event)));
  }

  // A screen reader clicks with no pointer, or with one that is nowhere.
  useEvent('pointerup', ({ clientX, clientY, timeStamp }) => {
    if (clientX || clientY) liftedAt.current = timeStamp;
  });
  function onClick(event: MouseEvent): void {
    const target = cellOfElement(geometry, event.target as Element);
    if (target === undefined || event.timeStamp - liftedAt.current < ECHO_MS) return;
    onGesture({ type: 'tap', button: 'finger', target });
  }

  const seen =
    held.value === undefined
      ? faces
      : faces.with(held.value, faceUnderHold(faces[held.value], tool));
  const dimsFinished = Boolean(dressing) || dimFinished.value;
  const dress = dressing?.dresser(seen, Boolean(story));
  const looks = looksOf({ field, faces: seen, marks, odds, dimsFinished, dress });
  const painter = usePainter(canvas, camera, () =>
    isPlayable ? underPointers(looks, field, presses.value, hovered.value) : looks,
  );
  useEffect(() => (isPlayable ? warmUp(painter.current!) : undefined), [isPlayable]);

  if (props.handle) {
    props.handle.current = {
      camera,
      terrain,
      wave: (...wave) => painter.current?.wave(...wave),
      shake: () => shake(frame.current!),
    };
  }

  const drawn = camera.drawn.value;
  const focused = cursor.showing.value ? cursor.cell.value : undefined;
  const isSmall = Math.max(geometry.columns, geometry.rows) <= SMALL_SIDE;
  const plateStyle = {
    '--cell': `${drawn?.cell ?? 0}px`,
    '--width': geometry.width,
    '--height': geometry.height,
    '--row-height': geometry.rowHeight,
  };
  return (
    <div
      class={classes(
        styles.board,
        props.showNames && styles.named,
        isSmall && styles.roomy,
        kept && styles.steady,
      )}
      style={{ '--aspect': geometry.width / geometry.height }}
    >
      <Edge {...{ camera, geometry }} />
      <div
        ref={frame}
        class={styles.frame}
        onWheel={onWheel}
        onTouchEnd={forgoClick}
        onPointerOver={onHover}
        onPointerMove={onHover}
        onPointerLeave={() => (hovered.value = undefined)}
      >
        <canvas ref={canvas} class={styles.canvas} aria-hidden="true" />
        <div ref={plate} class={styles.plate} style={plateStyle}>
          <div
            ref={grid}
            class={styles.grid}
            role="grid"
            aria-label={t`Minefield`}
            aria-rowcount={geometry.rows}
            aria-colcount={geometry.columns}
            aria-readonly={!isPlayable}
            aria-activedescendant={focused === undefined ? undefined : cellId(geometry, focused)}
            tabIndex={0}
            onFocus={({ currentTarget }) =>
              (cursor.showing.value = currentTarget.matches(':focus-visible'))
            }
            onBlur={() => (cursor.showing.value = false)}
            onClick={onClick}
          >
            {drawn && <GridCells {...{ grid, drawn, looks }} />}
          </div>
          {dressing && (
            <dressing.Layer
              {...{ geometry, faces, focused }}
              read={picture?.clues?.map(({ id }) => id) ?? []}
              isBusy={Boolean(story)}
              cellAt={(point) => camera.cellAt(local(point))}
            />
          )}
          {props.isCleared && <Keepsake {...{ geometry, faces }} />}
          {picture && drawn && (
            <PictureLayer
              {...{ picture, pictured, marks, faces, geometry, isSketch }}
              cell={drawn.cell}
              hasOdds={Boolean(odds)}
              fades={Boolean(story) && !odds}
            />
          )}
          {focused !== undefined && <CursorRing geometry={geometry} cell={focused} />}
        </div>
        {story && <OutOfView {...{ camera, geometry }} cells={pictured} />}
        {isPlayable && <TapTick />}
      </div>
      {props.showNames && <Rulers view={camera.view} geometry={geometry} />}
    </div>
  );
}

function focusOf(
  { subject, argument }: NonNullable<BoardProps['story']>,
  pictured: readonly Cell[],
): Focus {
  return {
    cells: [...subject, ...pictured],
    argument: argument.flatMap(cellsInPlay),
  };
}

function CursorRing({ geometry, cell }: { geometry: Geometry; cell: Cell }): JSX.Element {
  const { x, y } = middleOfCell(geometry, cell);
  const ring = classes(styles.cursor, geometry.isHex && styles.round);
  return <div class={ring} style={{ '--x': x, '--y': y }} data-overlay="cursor" />;
}

/** The cell in the middle, or one near it if that is a hole. */
function middleCell(geometry: Geometry): Cell {
  const { field } = geometry;
  return stepFrom(geometry, cellAt(field, field.width >> 1, field.height >> 1), 0, 0);
}

function shake(element: HTMLElement): void {
  if (reducedMotion.value) return;
  const transform = [0, -7, 6, -4, 3, 0].map((x) => `translate(${x}px,${-x / 3}px)`);
  element.animate({ transform }, 320);
}
