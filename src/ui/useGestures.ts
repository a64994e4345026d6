import { signal, useSignal, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { isStrayPress } from '../platform/doubleTap';
import { IDLE, pointOf } from '../platform/gestures/contact';
import type { Button, Contact, Gesture, Input } from '../platform/gestures/contact';
import type { Point, Recogniser } from '../platform/gestures/contact';
import { nextDeadline, recognise } from '../platform/gestures/recognise';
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
  readonly targetAt: (point: Point) => Target | undefined;
  readonly canHold: (target: Target) => boolean;
  readonly canPan: (target: Target | undefined, button: Button) => boolean;
  /** A press has lasted the hold time. It may yet turn into a pan or a pinch. */
  readonly onHeld: (target: Target) => void;
  readonly onGesture: (gesture: Gesture<Target>) => void;
}

interface Gestures<Target> {
  /** The contacts that may still become a move. */
  readonly presses: ReadonlySignal<readonly Contact<Target>[]>;
  /** What is under a hold that has not ended yet. */
  readonly held: ReadonlySignal<Target | undefined>;
}

/** A timer that is this many milliseconds late means that the page has been stalled. */
const STALL = 40;
/** The values of `buttons` for the left, the right and the middle one alone. */
const ONE_BUTTON = [1, 2, 4];

/** Feeds pointer events to the recogniser. The surface needs `touch-action: none`. */
export function useGestures<Target>(
  surface: RefObject<Element | null>,
  options: GestureOptions<Target>,
): Gestures<Target> {
  const state = useRef<Recogniser<Target>>(IDLE);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const presses = useSignal<readonly Contact<Target>[]>([]);
  const held = useSignal<Target | undefined>(undefined);
  const latest = useRef(options);
  latest.current = options;

  function feed(input: Input<Target>): void {
    const [next, gestures] = recognise(state.current, input, holdTime.value);
    state.current = next;
    requestAnimationFrame(showPresses);
    clearTimeout(timer.current);
    const time = nextDeadline(next, holdTime.value);
    if (time < Infinity) timer.current = setTimeout(() => tick(time), time - input.time);
    const target = next.contacts.find(({ phase }) => phase === 'held')?.target;
    if (target !== undefined && target !== held.peek()) latest.current.onHeld(target);
    held.value = target;
    gestures.forEach(latest.current.onGesture);
  }

  /** Left to the next frame, so that a tap which is over by then has no press to draw and undraw. */
  function showPresses(): void {
    const live = state.current.contacts.filter(
      ({ phase, target }) => target !== undefined && ['pressing', 'rolled', 'held'].includes(phase),
    );
    if (live.length + presses.peek().length === 0) return;
    presses.value = live;
    holding.value = live.find(
      (each) => each.phase === 'pressing' && each.canHold && !each.overlapped,
    );
  }

  /** After a stall, a quick release may still be queued. It goes first, or a tap would be a hold. */
  function tick(time: number): void {
    const send = (): void => feed({ type: 'tick', time });
    if (performance.now() - time < STALL) send();
    else timer.current = setTimeout(send, STALL);
  }

  const isOnSurface = ({ target }: Event): boolean =>
    target instanceof Node && Boolean(surface.current?.contains(target));

  function land(event: PointerEvent): void {
    const { pointerId: id, timeStamp: time } = event;
    const button = buttonOf(event);
    const isOutside = !isOnSurface(event);
    const isAimed = !isOutside && !isStrayPress();
    if (!button || (!isAimed && button !== 'finger')) return;
    // A primary finger is the only one down, so any that is still listed has lost its release.
    if (event.isPrimary) state.current = IDLE;
    // The middle button would start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
    const point = pointOf(event);
    const target = isAimed ? options.targetAt(point) : undefined;
    const canHold = button === 'finger' && target !== undefined && options.canHold(target);
    const canPan = isOutside || options.canPan(target, button);
    feed({ type: 'down', id, time, point, button, target, canHold, canPan, isOutside });
  }

  function follow(event: PointerEvent): void {
    const { pointerId: id, timeStamp: time, buttons } = event;
    const contact = state.current.contacts.find((each) => each.id === id);
    if (!contact) return;
    const point = pointOf(event);
    // Finding the target measures the page, which a pan must not do on every frame.
    const target = contact.phase === 'dragging' ? undefined : options.targetAt(point);
    feed({ type: 'move', id, time, point, target });
    if (event.type === 'pointerup') feed({ type: 'up', id, time });
    // A mouse's second button comes and goes as a move that names the button.
    else if (event.pointerType === 'mouse' && event.button >= 0) {
      feed({ type: ONE_BUTTON.includes(buttons) ? 'split' : 'join', id, time });
    }
  }

  const cancel = (): void => feed({ type: 'cancel', time: 0 });

  // On the window, because a pinch's other finger can land anywhere, and because the element that
  // a finger landed on may be gone when it lifts.
  useEvent('pointerdown', land, { capture: true });
  useEvent('pointermove', follow);
  useEvent('pointerup', follow);
  useEvent('pointercancel', cancel);
  useEvent('blur', cancel);
  useEvent('contextmenu', (event) => isOnSurface(event) && event.preventDefault());
  useEffect(() => {
    const unwatch = appHidden.subscribe((hidden) => hidden && cancel());
    return () => {
      unwatch();
      state.current = IDLE;
      cancel();
    };
  }, []);

  return { presses, held };
}

function buttonOf(event: PointerEvent): Button | undefined {
  if (event.pointerType !== 'mouse') return 'finger';
  // On a Mac, Control makes a click a right click.
  if (event.button === 0 && (event.shiftKey || event.ctrlKey)) return 'right';
  return (['left', 'both', 'right'] as const)[event.button];
}
