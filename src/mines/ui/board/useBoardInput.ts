import { t } from '@lingui/core/macro';
import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Contact, Gesture, Point } from '../../../platform/gestures/contact';
import { vibrate } from '../../../platform/haptics';
import { announce } from '../../../ui/announce';
import { useEvent } from '../../../ui/useEvent';
import { useGestures } from '../../../ui/useGestures';
import { cellName, type Cell } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { questionMarks } from '../settings';
import type { Camera } from './camera';
import type { Geometry } from './geometry';
import { cellOfElement } from './GridCells';
import { ghostAskedBy, intentOf, isOpen } from './intents';
import type { BoardInput, BoardIntent, Tool } from './intents';
import { nearlyHit } from './nearMiss';
import { useCursor, type Cursor } from './useCursor';
import { VIBRATIONS } from './vibrations';
import { placeUnder } from './view';

/** How a screen lets its board be played. */
export interface InputProps {
  readonly faces: readonly Face[];
  /** Whether a chord flags the neighbours of a number that needs them all. */
  readonly flagByChord?: boolean;
  /** Without it, the board can be looked around but not played. */
  readonly onIntent?: (intent: BoardIntent) => void;
  /** While it is given, nothing digs: a tap asks for the next ghost, and a hold for a tick. */
  readonly onPencil?: (cell: Cell, wantsTick: boolean) => void;
  /** F or Q was pressed while the cursor was not showing. */
  readonly onToolKey?: (tool: Tool) => void;
  /** The cells that are proven safe, if that is known. A touch that just misses one digs nothing. */
  readonly proven?: () => ReadonlySet<Cell> | undefined;
}

interface Stage {
  readonly geometry: Geometry;
  readonly camera: Camera;
  readonly start: Cell;
  readonly tool: Tool;
  readonly frame: RefObject<HTMLElement | null>;
  readonly grid: RefObject<HTMLElement | null>;
  readonly local: (point: Point) => Point;
}

interface Input {
  readonly cursor: Cursor;
  readonly presses: ReadonlySignal<readonly Contact<Cell>[]>;
  readonly held: ReadonlySignal<Cell | undefined>;
  /** The two cells that the last touch fell between, in the board's order. */
  readonly between: ReadonlySignal<readonly Cell[] | undefined>;
  readonly onClick: (event: MouseEvent) => void;
}

/** A click this soon after a pointer lifted is that pointer's own. */
const ECHO_MS = 500;

/** Turns fingers, the mouse, keys and a screen reader's clicks into intents. */
export function useBoardInput(props: InputProps, stage: Stage): Input {
  const { faces, flagByChord = false, onIntent, onPencil, onToolKey } = props;
  const { geometry, camera, start, tool, local } = stage;
  const { field } = geometry;
  const liftedAt = useRef(-Infinity);
  const between = useSignal<readonly Cell[]>();

  function missedBy(touch: Point): Cell | undefined {
    const proven = props.proven?.();
    const view = camera.view.peek();
    const place = placeUnder(view, local(touch));
    return proven && nearlyHit({ geometry, cell: view.cell, faces, proven }, place);
  }

  function showBetween(...cells: Cell[]): void {
    // In the board's order, so that neither is marked out as the safe one.
    between.value = cells.sort((one, other) => one - other);
    const [first, second] = cells.map((cell) => cellName(field, cell, geometry.turned));
    announce(t`Between ${first} and ${second}. Nothing was dug.`);
    vibrate(VIBRATIONS.stop);
  }

  function act(input: BoardInput, touch?: Point): void {
    between.value = undefined;
    const ghost = onPencil && ghostAskedBy(input);
    if (ghost) return onPencil(input.target, ghost === 'tick');
    const context = { field, faces, tool, flagByChord, questionMarks: questionMarks.value };
    const intent = intentOf(input, context);
    const missed = touch && intent?.action === 'dig' ? missedBy(touch) : undefined;
    if (missed !== undefined) showBetween(input.target, missed);
    else if (intent) onIntent?.(intent);
  }

  const focusGrid = (): void => stage.grid.current?.focus({ preventScroll: true });
  const cursor = useCursor({ geometry, start, camera, focusGrid, act: onIntent && act, onToolKey });

  function onGesture(gesture: Gesture<Cell>): void {
    cursor.showing.value = false;
    if (gesture.type === 'drag')
      return camera.drag(local(gesture.from), local(gesture.to), gesture.scale);
    cursor.cell.value = gesture.target;
    act(gesture, gesture.touch);
  }

  const { presses, held } = useGestures<Cell>(stage.frame, {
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

  // A screen reader clicks with no pointer, or with one that is nowhere.
  useEvent('pointerup', ({ clientX, clientY, timeStamp }) => {
    if (clientX || clientY) liftedAt.current = timeStamp;
  });
  function onClick(event: MouseEvent): void {
    const target = cellOfElement(geometry, event.target as Element);
    if (target === undefined || event.timeStamp - liftedAt.current < ECHO_MS) return;
    onGesture({ type: 'tap', button: 'finger', target });
  }

  return { cursor, presses, held, between, onClick };
}
