import type { Signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Gesture, Point } from '../../../platform/gestures/contact';
import { vibrate } from '../../../platform/haptics';
import { classes } from '../../../ui/classes';
import { forgoClick, TapTick } from '../../../ui/TapTick';
import { useEvent } from '../../../ui/useEvent';
import { useGestures } from '../../../ui/useGestures';
import type { Cell, Field } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { questionMarks } from '../settings';
import styles from './Board.module.css';
import { createCamera, type Camera, type CloseUp } from './camera';
import { cellId, Cells } from './Cells';
import { cellShownAt, shownAs, spotOf } from './direction';
import { faceUnderHold, intentOf, type BoardInput, type BoardIntent, type Tool } from './intents';
import { markByCell, type Marks } from './marks';
import { Overlay, Pressed, Rulers } from './Overlays';
import { useCursor } from './useCursor';
import { useFrame } from './useFrame';
import { VIBRATIONS } from './vibrations';
import { sendWave, shake, type Wave } from './waves';

/** What a screen can ask of its board. */
export interface BoardHandle {
  readonly camera: Camera;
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
  /** These cells are kept in view. */
  readonly marks?: Marks;
  /** So are these, which are not marked. */
  readonly mustShow?: readonly Cell[];
  /** Each cell's chance of a mine, to show on those that are not open. */
  readonly odds?: ArrayLike<number>;
  /** See `useCloseUp`. */
  readonly closeUp?: Signal<CloseUp | null>;
  readonly showNames?: boolean;
  readonly tool?: Tool;
  /** Whether a chord flags the neighbours of a number that needs them all. */
  readonly flagByChord?: boolean;
  /** Without it, the board can be looked around but not played. */
  readonly onIntent?: (intent: BoardIntent) => void;
  /** F or Q was pressed while the cursor was not showing. */
  readonly onToolKey?: (tool: Tool) => void;
  readonly handle?: RefObject<BoardHandle | null>;
}

/** A click this soon after a pointer lifted is that pointer's own. */
const ECHO_MS = 500;
/** A board no longer than this has cells large enough to spare a margin. */
const SMALL_SIDE = 10;

/** A minefield that fills its nearest positioned ancestor. It knows faces, and never the mines. */
export function Board(props: BoardProps): JSX.Element {
  const { size, faces, tool = 'dig', flagByChord = false, onIntent, onToolKey } = props;
  const shown = shownAs(size, props.turned ?? false);
  const start = props.start ?? Math.floor(size.height / 2) * size.width + (size.width >> 1);
  const spot = (cell: Cell): Point => spotOf(shown, cell);
  const marks = markByCell(props.marks);
  const camera = useMemo(() => createCamera(props.closeUp), []);
  const { frame, plate, local, onWheel } = useFrame(
    camera,
    shown,
    spot(start),
    [...marks.keys(), ...(props.mustShow ?? [])].map(spot),
    Boolean(props.marks?.clues ?? props.odds),
  );
  const grid = useRef<HTMLDivElement>(null);
  const waves = useRef<HTMLDivElement>(null);
  const liftedAt = useRef(-Infinity);

  function act(input: BoardInput): void {
    const context = { field: size, faces, tool, flagByChord, questionMarks: questionMarks.value };
    const intent = intentOf(input, context);
    if (intent) onIntent?.(intent);
  }

  const focusGrid = (): void => grid.current?.focus({ preventScroll: true });
  const cursor = useCursor({ shown, start, camera, focusGrid, act: onIntent && act, onToolKey });

  function onGesture(gesture: Gesture<Cell>): void {
    cursor.showing.value = false;
    if (gesture.type === 'drag')
      return camera.drag(local(gesture.from), local(gesture.to), gesture.scale);
    cursor.cell.value = gesture.target;
    act(gesture);
  }

  const { presses, held } = useGestures<Cell>(frame, {
    targetAt(point) {
      const under = onIntent && camera.spotAt(local(point));
      return under && cellShownAt(shown, under);
    },
    canHold: (cell) => typeof faces[cell] !== 'number',
    // A mouse's left button pans only from where it has nothing to press.
    canPan: (cell, button) =>
      camera.canPan() && (button !== 'left' || cell === undefined || faces[cell] === 0),
    onHeld: (cell) =>
      vibrate(VIBRATIONS[tool !== 'dig' ? 'ready' : faces[cell] === 'flag' ? 'unflag' : 'flag']),
    onGesture,
  });
  const seen =
    held.value === undefined
      ? faces
      : faces.with(held.value, faceUnderHold(faces[held.value], tool));

  // A screen reader clicks with no pointer, or with one that is nowhere.
  useEvent('pointerup', ({ clientX, clientY, timeStamp }) => {
    if (clientX || clientY) liftedAt.current = timeStamp;
  });
  function onClick({ target, timeStamp }: MouseEvent): void {
    const [, x, y] =
      (target as Element).closest('[role=gridcell]')?.id.split('-').map(Number) ?? [];
    if (x === undefined || timeStamp - liftedAt.current < ECHO_MS) return;
    onGesture({ type: 'tap', button: 'finger', target: cellShownAt(shown, { x, y }) });
  }

  const drawn = camera.drawn.value;
  if (props.handle) {
    props.handle.current = {
      camera,
      wave: (wave, cells, origin, step) =>
        sendWave(waves.current!, wave, cells.map(spot), spot(origin), step),
      shake: () => shake(frame.current!),
    };
  }

  const at = cursor.showing.value && spot(cursor.cell.value);
  const isSmall = Math.max(shown.width, shown.height) <= SMALL_SIDE;
  const plateStyle = {
    '--cell': `${drawn?.cell ?? 0}px`,
    '--columns': shown.width,
    '--rows': shown.height,
  };
  return (
    <div class={classes(styles.board, props.showNames && styles.named, isSmall && styles.roomy)}>
      <div ref={frame} class={styles.frame} onWheel={onWheel} onTouchEnd={forgoClick}>
        <div ref={plate} class={styles.plate} style={plateStyle}>
          <div
            ref={grid}
            class={styles.grid}
            style={
              drawn && { padding: `${drawn.top * drawn.cell}px 0 0 ${drawn.left * drawn.cell}px` }
            }
            role="grid"
            aria-label="Minefield"
            aria-rowcount={shown.height}
            aria-colcount={shown.width}
            aria-readonly={!onIntent}
            aria-activedescendant={at ? cellId(at.x, at.y) : undefined}
            tabIndex={0}
            onFocus={({ currentTarget }) =>
              (cursor.showing.value = currentTarget.matches(':focus-visible'))
            }
            onBlur={() => (cursor.showing.value = false)}
            onClick={onClick}
          >
            {drawn && (
              <Cells {...{ size, shown, marks }} faces={seen} area={drawn} odds={props.odds} />
            )}
          </div>
          <div ref={waves} class={styles.waves} aria-hidden="true" />
          <Pressed {...{ presses, size, shown }} faces={seen} />
          {at && <Overlay spot={at} kind="cursor" />}
        </div>
        {onIntent && <TapTick />}
      </div>
      {props.showNames && <Rulers view={camera.view} shown={shown} />}
    </div>
  );
}
