import { signal, useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { IDLE, nextDeadline, recognise } from '../platform/gestures';
import type { Button, Contact, Gesture, Input, Point, Recogniser } from '../platform/gestures';
import { appHidden } from '../platform/screen';
import { preference } from '../storage/preference';
import { useEvent } from './useEvent';

export const HOLD_RANGE = { min: 120, max: 700 };

/** Milliseconds. */
export const holdTime = preference(
  'holdTime',
  v.pipe(v.number(), v.minValue(HOLD_RANGE.min), v.maxValue(HOLD_RANGE.max)),
  300,
);

/** The finger that is on its way to a hold, on whichever surface. */
export const holding = signal<Contact<unknown>>();

interface GestureOptions<Target> {
  readonly targetAt: (point: Point) => Target;
  readonly canHold: (target: Target) => boolean;
  readonly onGesture: (gesture: Gesture<Target>) => void;
}

interface Gestures<Target> {
  /** The contacts that may still become a move. */
  readonly presses: ReadonlySignal<readonly Contact<Target>[]>;
  /** Spread these on the surface, which also needs `touch-action: none`. */
  readonly handlers: {
    onPointerDown(event: PointerEvent): void;
    onContextMenu(event: Event): void;
  };
}

const LEFT_AND_RIGHT = 3;
/** A timer that is this many milliseconds late means that the page has been stalled. */
const STALL = 40;

/** Feeds a surface's pointer events to the recogniser. */
export function useGestures<Target>(options: GestureOptions<Target>): Gestures<Target> {
  const state = useRef<Recogniser<Target>>(IDLE);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const presses = useSignal<readonly Contact<Target>[]>([]);
  const latest = useRef(options);
  latest.current = options;

  function feed(input: Input<Target>): void {
    const [next, gestures] = recognise(state.current, input, holdTime.value);
    state.current = next;
    if (input.type !== 'move' || gestures.length > 0) requestAnimationFrame(showPresses);
    clearTimeout(timer.current);
    const time = nextDeadline(next, holdTime.value);
    if (time < Infinity) timer.current = setTimeout(() => tick(time), time - input.time);
    gestures.forEach(latest.current.onGesture);
  }

  /** Left to the next frame, so that a tap which is over by then has no press to draw and undraw. */
  function showPresses(): void {
    const pressing = state.current.contacts.filter(({ phase }) => phase === 'pressing');
    if (pressing.length + presses.peek().length === 0) return;
    presses.value = pressing;
    holding.value = pressing.find(({ canHold, overlapped }) => canHold && !overlapped);
  }

  /** After a stall, a quick release may still be queued. It goes first, or a tap would be a hold. */
  function tick(time: number): void {
    const send = (): void => feed({ type: 'tick', time });
    if (performance.now() - time < STALL) send();
    else timer.current = setTimeout(send, STALL);
  }

  function onPointerDown(event: PointerEvent): void {
    const { pointerId: id, timeStamp: time } = event;
    const button = buttonOf(event);
    if (!button) return;
    // The middle button would start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    const point = pointOf(event);
    const target = options.targetAt(point);
    const canHold = button === 'finger' && options.canHold(target);
    feed({ type: 'down', id, time, point, button, target, canHold });
  }

  function follow(event: PointerEvent): void {
    const { pointerId: id, timeStamp: time } = event;
    if (state.current.contacts.length === 0) return;
    feed({ type: 'move', id, time, point: pointOf(event) });
    // A mouse's second button comes and goes as a move that names the button.
    const isSecondButton = event.pointerType === 'mouse' && event.button >= 0;
    if (event.type === 'pointerup') feed({ type: 'up', id, time });
    else if (isSecondButton)
      feed({ type: event.buttons === LEFT_AND_RIGHT ? 'join' : 'up', id, time });
  }

  const cancel = (): void => feed({ type: 'cancel', time: 0 });

  // On the window, because the element that a finger landed on may be gone when it lifts.
  useEvent('pointermove', follow);
  useEvent('pointerup', follow);
  useEvent('pointercancel', cancel);
  useEvent('blur', cancel);
  useEffect(() => {
    const unwatch = appHidden.subscribe((hidden) => hidden && cancel());
    return () => {
      unwatch();
      cancel();
    };
  }, []);

  return { presses, handlers: { onPointerDown, onContextMenu: (event) => event.preventDefault() } };
}

function buttonOf(event: PointerEvent): Button | undefined {
  if (event.pointerType !== 'mouse') return 'finger';
  if (event.buttons === LEFT_AND_RIGHT) return 'both';
  // On a Mac, Control makes a click a right click.
  if (event.button === 0 && (event.shiftKey || event.ctrlKey)) return 'right';
  return (['left', 'both', 'right'] as const)[event.button];
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}
